// Reading a patch's "links", and finding which link leads to which.
#pragma once

#include "map/loader.h"

void az_read_links(AzLoader *loader, const cJSON *list, AzPatchDraft *patch);

/// An edge of a written patch, by the number or compass name `text`, which is all or part of
/// `value`.
bool az_read_edge_name(AzDocument *document, const cJSON *value, const char *text,
                       const AzPatchDraft *patch, int *index);

/// Reports options of a link or a seam that make no sense together.
void az_check_link_options(AzDocument *document, const cJSON *owner, const AzLinkOptions *options);

/// Follows every "dest", and checks that each pair agrees.
void az_pair_links(AzLoader *loader);
