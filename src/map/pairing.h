// Which link leads to which: "seams", and each link's "dest".
#pragma once

#include "map/loader.h"

/// Adds each seam's links to the drafts, already paired.
void az_read_seams(AzLoader *loader, const cJSON *list);

/// Follows every "dest", and checks that each pair agrees.
void az_pair_links(AzLoader *loader);
