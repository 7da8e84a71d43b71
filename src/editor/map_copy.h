// Saving a map as a new file in another folder, with the pictures that it needs there.
#pragma once

#include "editor/open_map.h"

/// Writes the map as it stands into `folder`, under a name that is free. Returns its path, for the
/// caller to free. It replaces no file: if it fails it returns NULL, and removes the files it made.
char *az_map_copy_into(const AzOpenMap *map, const char *folder, AzError *error);
