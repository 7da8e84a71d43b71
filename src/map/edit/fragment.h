// Copying items as JSON, and pasting that into any map.
//
// A fragment has a map's own lists, such as {"objects": [...], "lines": [...]}. If it has patches
// or spaces, the rest lies on those. Otherwise its places are offsets from wherever it is pasted.
#pragma once

#include "map/edit/edit.h"

/// The fragment's text, for the caller to free, with offsets from the first item. A floor brings
/// what is on it, but for the player, and its seams to other floors that are copied. NULL if none
/// of the items can be copied. `text` must be the map that `level` was made from.
char *az_copy_fragment(const char *text, const AzLevel *level, const AzItems *items);

/// Takes any text: a fragment, a whole map or one object is pasted, and the rest is refused. Names
/// that are taken get a number, and wires to objects that neither has are left out. `pasted` gets
/// the new items, or only the floors if there are any.
bool az_edit_paste(AzEdit *edit, const char *text, const AzPose *pose, AzItems *pasted);
