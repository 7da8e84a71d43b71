// Reading "spaces". Their kinds generate the patches and links: see map/spaces/registry.h.
#pragma once

#include "map/loader.h"

/// Call it after the written patches have been read, since those are numbered first.
void az_read_spaces(AzLoader *loader, const cJSON *list);

/// Adds each space's pillars and shuts its doorways. Those are at places, so objects come first.
void az_read_space_walls(AzLoader *loader);
