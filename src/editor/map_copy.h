// Saving a map as a new file, with the pictures that it needs there.
#pragma once

#include "editor/open_map.h"

/// Writes the map as it stands. It replaces no file, and if it fails it removes those that it made.
bool az_map_copy_to(const AzOpenMap *map, const char *path, AzError *error);
