#include "map/edit/uncut.h"

#include "world/walk.h"

/// Less than the gap that a hole has to leave round it.
#define BESIDE_HOLE 0.01

/// A pose that is taken out of a hole goes this much further, if there is floor.
#define CLEAR_OF_HOLE 0.3

#define BEARINGS_LOOKED_ALONG 8

AzLevel az_uncut_level(const AzLevel *level)
{
    AzLevel uncut = *level;
    uncut.world = *az_uncut_world(level);
    uncut.holes = NULL;
    memset(&uncut.spaces, 0, sizeof uncut.spaces);
    AZ_ASSIGN(uncut.spaces, level->spaces);
    for (int i = 0; level->holes && i < uncut.spaces.count; i++) {
        uncut.spaces.items[i].first_patch = level->holes->uncut_spaces.items[i].first;
        uncut.spaces.items[i].patch_count = level->holes->uncut_spaces.items[i].count;
    }
    return uncut;
}

void az_uncut_level_release(AzLevel *uncut)
{
    AZ_RELEASE(uncut->spaces);
}

AzPose az_pose_beside_hole(const AzLevel *level, const AzHole *hole, double bearing)
{
    AzPose pose = hole->centre;
    az_walk_by(az_uncut_world(level), &pose,
               az_scale2(az_bearing(bearing), hole->cut_radius + BESIDE_HOLE), 0);
    return az_cut_pose(level, pose);
}

AzPose az_cut_pose_on_floor(const AzLevel *level, AzPose pose)
{
    const AzHole *hole =
        level->holes ? az_holes_cut_pose(level->holes, &level->world, &pose) : NULL;
    if (hole) {
        pose = az_pose_beside_hole(level, hole, 270);
        az_walk_by(&level->world, &pose, (AzVec2){0, -CLEAR_OF_HOLE}, AZ_BLOCKS_ALL);
    }
    return pose;
}

const AzHole *az_hole_from_text(const AzLevel *level, size_t start)
{
    for (int i = 0; level->holes && i < level->holes->list.count; i++) {
        if (level->holes->list.items[i].source == start) {
            return &level->holes->list.items[i];
        }
    }
    return NULL;
}

const AzHole *az_hole_near(const AzLevel *level, const AzPose *pose, double reach)
{
    const AzHoles *holes = level->holes;
    if (!holes) {
        return NULL;
    }
    int own = holes->origins.items[pose->patch].hole;
    const AzHole *found = own != AZ_NONE ? &holes->list.items[own] : NULL;
    for (int i = 0; i < BEARINGS_LOOKED_ALONG && !found; i++) {
        AzPose probe = az_uncut_pose(level, *pose);
        az_walk_by(&holes->uncut, &probe,
                   az_scale2(az_bearing(360.0 * i / BEARINGS_LOOKED_ALONG), reach), 0);
        found = az_hole_at(holes, probe.patch, probe.frame.p, &(AzFrame){0});
    }
    return found;
}
