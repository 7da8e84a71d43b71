// Getting a point off the faces that it lies on, so that every question of side has an answer.
#pragma once

#include "world/world.h"

typedef struct AzClearance {
    AzVec2 offset;   ///< The move that does it, in the pose's frame and the patch's units.
    bool touching;   ///< The pose is on a face.
    bool in_corner;  ///< It is on two, or at the end of one.
    AzVec2 straight; ///< Unless it is in a corner, the shortest move that does it.
} AzClearance;

/// Finds the small move that leaves `pose` about `gap` in front of the faces that it is on. Where
/// it is on both sides at once, `pose->beside` decides, and otherwise a link's front is preferred.
AzClearance az_clearance(const AzWorld *world, const AzPose *pose, double gap);

/// The frame from which to look round: within a millionth of a unit of the pose, clear of every
/// face, and in line with no corner by design.
AzFrame az_viewpoint(const AzWorld *world, const AzPose *pose);
