// What scripts add to a frame: a plain list, which the renderer and the interface read.
#pragma once

#include "world/world.h"

/// A dot, or a bar along its pose's v2. Lengths are in the pose's own units.
typedef struct AzSketch {
    AzPose pose;
    double half_width;
    double half_length; ///< 0 for a dot. A bar stays in its patch.
    AzColor color;
} AzSketch;

/// Starts zeroed.
typedef struct AzGui {
    AZ_ARRAY(AzSketch) sketches;
    bool can_use; ///< Something is within the player's reach.
} AzGui;

/// A small lamp at `offset` from `pose`: a bright disc when lit, and a hollow ring when not.
void az_gui_pip(AzGui *gui, const AzWorld *world, AzPose pose, AzVec2 offset, bool lit);

/// A line on the floor between two points of one patch.
void az_gui_line(AzGui *gui, const AzWorld *world, int patch, AzVec3 from, AzVec3 to,
                 double half_width, AzColor color);

/// The offset of pip `index` of `count`, on an arc over a disc.
AzVec2 az_gui_pip_offset(double radius, int index, int count);
