// Deleting an item, and mending all that mentioned it.
#pragma once

#include "map/edit/edit.h"

/// An object leaves the conditions that it was in. A link takes its partner and its twin with it,
/// and a patch or a space its seams, links, lines and objects. Indices that follow it move down. It
/// refuses if something else is placed from the item, or shunted by it.
bool az_edit_delete(AzEdit *edit, AzItem item);
