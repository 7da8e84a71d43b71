// Deleting an item, and mending all that mentioned it.
#pragma once

#include "map/edit/references.h"

/// An object leaves the conditions that it was in. A link takes its partner and its twin with it,
/// a hole its seam, and a patch or a space its seams, links, lines and objects. Indices that follow
/// it move down. It refuses if something else is placed from the item, or shunted by it.
bool az_edit_delete(AzEdit *edit, AzItem item);

/// The same for several, which may depend on each other.
bool az_edit_delete_all(AzEdit *edit, const AzItems *items);

/// Does nothing if it has gone already.
void az_edit_delete_seam(AzEdit *edit, const cJSON *seam);

/// Takes out a mention of an object that is not there, or refuses if its holder cannot do without.
void az_edit_drop_mention(AzEdit *edit, const AzReference *reference);
