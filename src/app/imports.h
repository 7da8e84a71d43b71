// Files that a browser hands over. It cannot give them again, so they go into Your Maps at once.
#pragma once

#include "app/app.h"

/// Keeps each map and pack that is in the folder, reports those with errors, and opens the last of
/// the others. Solutions and pictures there go with their maps. It then removes the folder.
void az_imports_take(AzApp *app, const char *folder);
