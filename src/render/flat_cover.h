// Covering a convex shape exactly, where the screen shows its patch undistorted.
//
// Blocks fill much of a board, and the bounds that serve in any space cover several times their
// area.
#pragma once

#include "render/strip.h"

enum {
    AZ_MOST_FLAT_SIDES = 10
};

/// Sets `quads` to cover what the fan shows, out to `distance`, of the region that is on the
/// positive side of all the lines. A zeroed line cuts nothing off. Returns false, and sets nothing,
/// if the fan or the view bends straight lines.
bool az_cover_flat(AzQuads *quads, const AzFan *fan, const AzVec3 lines[AZ_MOST_FLAT_SIDES],
                   double distance, const AzView *view);
