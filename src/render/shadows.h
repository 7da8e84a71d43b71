// The soft edges of what is unseen, where a line of sight just clears the end of a wall.
#pragma once

#include "render/strokes.h"

/// A piece that ends on a wall, as it lies on the screen.
typedef struct AzOccluder {
    double bearing;    ///< In radians. First, because they are sorted as doubles.
    double half_angle; ///< From there to its sides.
    AzVec2 sides[2];   ///< Directions, counter-clockwise.
    double pixels[2];  ///< How far each of those rays gets.
    double nearest;    ///< The pixels to the nearest point of its wall.
} AzOccluder;

typedef AZ_ARRAY(AzOccluder) AzOccluders;

/// Sets `occluders` to the tree's, by bearing.
void az_occluders_find(AzOccluders *occluders, const AzWorld *world, const AzSight *sight,
                       const AzView *view);

void az_add_shadows(AzStrokes *strokes, const AzOccluders *occluders, const AzView *view);
