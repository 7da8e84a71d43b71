// The floor as it would be with no holes or lenses, which is what a map's places are measured on.
//
// All of these accept a level that has none.
#pragma once

#include "objects/holes.h"
#include "objects/level.h"

static inline const AzWorld *az_uncut_world(const AzLevel *level)
{
    return level->holes ? &level->holes->uncut : &level->world;
}

static inline AzPatchId az_uncut_first_patch(const AzLevel *level, int space)
{
    return level->holes ? level->holes->uncut_spaces.items[space].first
                        : level->spaces.items[space].first_patch;
}

/// A level with that world and its spaces, for finding places in. It borrows all the rest.
AzLevel az_uncut_level(const AzLevel *level);
void az_uncut_level_release(AzLevel *uncut);

static inline AzPose az_uncut_pose(const AzLevel *level, AzPose pose)
{
    return level->holes ? az_holes_uncut_pose(level->holes, &level->world, pose) : pose;
}

/// The way back. A pose in a hole is then off the floor, in the coordinates of a patch beside it.
static inline AzPose az_cut_pose(const AzLevel *level, AzPose pose)
{
    if (level->holes) {
        az_holes_cut_pose(level->holes, &level->world, &pose);
    }
    return pose;
}

/// The same, but a pose in a hole goes to the floor beside it.
AzPose az_cut_pose_on_floor(const AzLevel *level, AzPose pose);

/// The floor just outside a hole or a lens, at a bearing from its centre. The frame is the
/// centre's, carried there.
AzPose az_pose_beside_hole(const AzLevel *level, const AzHole *hole, double bearing);

/// The hole or lens whose text starts at that byte, or NULL.
const AzHole *az_hole_from_text(const AzLevel *level, size_t start);

/// The lens that holds a pose, or else a hole or lens whose rim is within `reach`, or NULL.
const AzHole *az_hole_near(const AzLevel *level, const AzPose *pose, double reach);
