#include "render/sector_join.h"

/// Sides this near to each other are one, and a corner this far behind a face is on it.
#define TOUCHING 1e-6

/// The sine of the angle by which a sector must stay short of half a turn.
#define SHORT_OF_HALF 1e-3

// Whether the sector's exit cuts nothing off its patch.
static bool is_open(const AzSector *sector, const AzWorld *world)
{
    if (sector->exit == AZ_NONE) {
        return true;
    }
    const AzFace *exit = az_world_face(world, sector->exit);
    const AzPatch *patch = az_world_patch(world, sector->patch);
    const AzVec3 *corners = world->corners.items + patch->first_corner;
    bool open = exit->outer;
    for (int i = 0; i < patch->corner_count && open; i++) {
        open = az_dot(exit->segment.normal, corners[i]) > -TOUCHING;
    }
    return open;
}

static bool can_join(const AzSector *first, const AzSector *second)
{
    return first->exit == AZ_NONE && second->exit == AZ_NONE && first->entry == second->entry &&
           az_length2(az_subtract2(first->to, second->from)) < TOUCHING &&
           az_length2(az_xy(az_subtract(first->frame.p, second->frame.p))) < TOUCHING &&
           az_cross2(first->from, second->to) > SHORT_OF_HALF;
}

// Those round the centre come first. Returns how many of them became the one whole disc.
static int join_round_centre(AzSpread *spread)
{
    AzSector *sectors = spread->sectors.items;
    int count = 0;
    for (; count < spread->sectors.count && sectors[count].entry == AZ_NONE; count++) {
        if (sectors[count].exit != AZ_NONE) {
            return 1;
        }
    }
    sectors[0].from = sectors[0].to = (AzVec2){0, 0};
    return count;
}

void az_join_sectors(AzSpread *spread, const AzWorld *world)
{
    AzSector *sectors = spread->sectors.items;
    if (spread->sectors.count == 0 || az_sector_is_whole(sectors)) {
        return;
    }
    AZ_EACH (AzSector, sector, spread->sectors) {
        sector->exit = is_open(sector, world) ? AZ_NONE : sector->exit;
    }
    int kept = 1;
    for (int i = join_round_centre(spread); i < spread->sectors.count; i++) {
        if (can_join(&sectors[kept - 1], &sectors[i])) {
            sectors[kept - 1].to = sectors[i].to;
        } else {
            sectors[kept++] = sectors[i];
        }
    }
    spread->sectors.count = kept;
}
