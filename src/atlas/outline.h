// The way round a patch's floor, as its open links and the stretches between them.
#pragma once

#include "world/world.h"

/// A stretch of an outline, from its right end to its left.
typedef struct AzSide {
    AzSegment segment;
    AzLinkId link;
} AzSide;

typedef AZ_ARRAY(AzSide) AzSides;

/// Starts zeroed, and can be used again.
typedef struct AzOutline {
    /// Counter-clockwise. They run in and out along a slit, and round a ring of links that stands
    /// in a flat floor and leads to edges, as where a room holds itself.
    AzSides sides;
    AzSides enclosed;    ///< Round the floor inside that ring. None if there is no ring.
    int way_in, way_out; ///< The two sides that lead to it and back, which lie together.
} AzOutline;

void az_outline_find(AzOutline *outline, const AzWorld *world, AzPatchId id);

void az_outline_release(AzOutline *outline);
