#include "support/play.h"

#include "world/spread.h"

static int sectors_of(const AzWorld *world, const AzPose *pose)
{
    AzSpread spread = {0};
    az_spread(&spread, world, pose, 0.7, AZ_BLOCKS_BODIES);
    int count = spread.sectors.count;
    az_spread_release(&spread);
    return count;
}

TEST(walls_that_overlap_on_one_line_cut_a_disc_no_more_than_their_ends_do)
{
    Random random = {1};
    for (int i = 0; i < cases(60); i++) {
        int bearing = random_index(&random, 180);
        AzGame *game =
            MAKE_GAME("{'patches': [{'curvature': %g, 'rect': [4, 4]}],"
                      " 'lines': [{'patch': 0, 'start': [0, 0], 'go': [[%d, 0.4], [180, 0.8]]}],"
                      " 'objects': [{'objectType': 'Player', 'patch': 0, 'at': [%g, %g]}]}",
                      random_between(&random, -0.1, 0.1), bearing, -0.3 * az_bearing(bearing).y,
                      0.3 * az_bearing(bearing).x);
        // Four quarters, and a cut at each of the walls' three ends.
        assert_in_range(sectors_of(&game->level->world, &object_of(game, 0)->pose), 4, 7);
        az_game_destroy(game);
    }
}
