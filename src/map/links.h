// Reading a patch's "links" and the map's "seams", and finding which link leads to which.
#pragma once

#include "map/loader.h"

void az_read_links(AzLoader *loader, const cJSON *list, AzPatchDraft *patch);

/// Adds each seam's links to the draft, already paired.
void az_read_seams(AzLoader *loader, const cJSON *list);

/// Follows every "dest", and checks that each pair agrees.
void az_pair_links(AzLoader *loader);
