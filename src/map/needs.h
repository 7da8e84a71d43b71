// What a map says that it cannot be won without.
#pragma once

#include "map/loader.h"

/// Gives the level its `needs`, and warns of each that names nothing in it. `list` may be NULL.
void az_read_needs(AzLoader *loader, const cJSON *list);
