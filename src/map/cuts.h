// Names for sets of a space's own seams, which have no names in the map.
//
// SPACE.cut is those that close a loop. Without them the space lies open like the net of a cube,
// and no walk goes round a cone point or round a corner of a tiling.
// SPACE.far is those round the patches that lie the most seams from its origin: the far side of a
// sphere or a cube.
#pragma once

#include "objects/level.h"

/// Adds both links of each such seam to a sorted set. False if `name` is not of either form, or
/// stands for no seam.
bool az_add_cut_links(AzInts *links, const AzLevel *level, const char *name);
