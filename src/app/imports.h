// Files that a browser hands over. It cannot give them again, so they go into Your Maps at once.
#pragma once

#include "app/app.h"

/// Keeps each map and pack that is in the folder, reports those with errors, and opens the last of
/// the others. Solutions and pictures there go with their maps. It then removes the folder.
void az_imports_take(AzApp *app, const char *folder);

/// For what was the player's before: it keeps even those with errors, and opens nothing. The folder
/// is removed if all were kept. Refresh the catalog afterwards.
bool az_imports_restore(const AzApp *app, const char *folder, AzError *error);
