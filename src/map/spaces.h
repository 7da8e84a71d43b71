// Reading "spaces". Their kinds generate the patches and links: see map/spaces/registry.h.
#pragma once

#include "map/loader.h"

/// Call it after the written patches have been read, since those are numbered first.
void az_read_spaces(AzLoader *loader, const cJSON *list);

/// Replaces all their patches, once a size has changed. No seam may have been sewn yet.
void az_generate_spaces_again(AzDraft *draft);

/// Lists their open edges in the level.
void az_list_rims(AzLoader *loader);

/// Adds each space's pillars and shuts its doorways. Those are at places, so objects come first.
void az_read_pillars_and_doorways(AzLoader *loader);
