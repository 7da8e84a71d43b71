// Reading "spaces", which expand to patches and links.
#pragma once

#include "map/loader.h"

/// The name of a kind of space, or NULL past the last.
const char *az_space_kind(int index);

bool az_space_takes_curvature(const char *kind);

/// Call it after the written patches have been read, since those are numbered first.
void az_read_spaces(AzLoader *loader, const cJSON *list);
