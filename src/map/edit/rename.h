// Renaming an item, and all that mentions it by name.
#pragma once

#include "map/edit/edit.h"

/// `name` is not quoted.
void az_edit_rename(AzEdit *edit, AzItem item, const char *name);
