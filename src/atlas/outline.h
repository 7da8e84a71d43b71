// The way round a patch's floor, as its open links and the stretches between them.
#pragma once

#include "world/world.h"

/// A stretch of an outline, from its right end to its left.
typedef struct AzOutlineSide {
    AzSegment segment;
    AzLinkId link;
} AzOutlineSide;

typedef AZ_ARRAY(AzOutlineSide) AzOutlineSides;

/// Starts zeroed, and can be used again.
typedef struct AzPatchOutline {
    /// Counter-clockwise. They run in and out along a slit, and round a ring of links that stands
    /// in a flat floor and leads to edges, as where a room holds itself.
    AzOutlineSides sides;
    AzOutlineSides enclosed; ///< Round the floor inside that ring. None if there is no ring.
    int way_in, way_out;     ///< The two sides that lead to it and back, which lie together.
} AzPatchOutline;

void az_patch_outline_find(AzPatchOutline *outline, const AzWorld *world, AzPatchId id);

void az_patch_outline_release(AzPatchOutline *outline);
