// Copying items as a fragment of JSON, which map/edit/paste.h can put into any map.
//
// A fragment has a map's own lists, such as {"objects": [...], "lines": [...]}. If it has patches
// or spaces, the rest lies on those. Otherwise its places are offsets from wherever it is pasted.
#pragma once

#include "map/edit/edit.h"

/// The fragment's text, for the caller to free, with offsets from the first item. A floor brings
/// what is on it, but for the player, and its seams to other floors that are copied. NULL if none
/// of the items can be copied. `text` must be the map that `level` was made from.
char *az_copy_fragment(const char *text, const AzLevel *level, const AzItems *items);
