#include "support/maps.h"

#include "render/sector_join.h"

static int count_covers(const AzSpread *spread, const AzWorld *world, const AzPose *point)
{
    int count = 0;
    AZ_EACH (const AzSector, sector, spread->sectors) {
        count +=
            sector->patch == point->patch && az_sector_admits(sector, world, point->frame.p, 0);
    }
    return count;
}

TEST(joined_sectors_cover_each_point_of_the_floor_as_often_as_before)
{
    AzSpread apart = {0};
    AzSpread joined = {0};
    int before = 0;
    int after = 0;
    for (int seed = 0; seed < 60; seed++) {
        AzLevel *level = any_random_map(seed);
        const AzWorld *world = &level->world;
        const AzPose *centre = &level->objects.items[level->player].pose;
        az_spread(&apart, world, centre, 0.8, AZ_BLOCKS_SIGHT);
        az_spread(&joined, world, centre, 0.8, AZ_BLOCKS_SIGHT);
        az_join_sectors(&joined, world);
        before += apart.sectors.count;
        after += joined.sectors.count;
        for (int i = 1; i <= 200; i++) {
            AzPose point = *centre;
            AzVec2 offset = az_scale2(az_bearing(137.508 * i), 0.004 * i);
            // Through walls, which must go on hiding what is behind them.
            if (!az_walk_by(world, &point, offset, 0).stopped) {
                assert_int_equal(count_covers(&joined, world, &point),
                                 count_covers(&apart, world, &point));
            }
        }
        az_level_destroy(level);
    }
    EXPECT_AT_MOST(after, 0.8 * before);
    az_spread_release(&apart);
    az_spread_release(&joined);
}
