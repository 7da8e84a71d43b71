// Which link leads to which: "seams", and each link's "dest".
#pragma once

#include "map/loader.h"

/// An edge of a written patch, by the number or compass name `text`, which is all or part of
/// `value`.
bool az_read_edge_name(AzLoader *loader, const cJSON *value, const char *text,
                       const AzPatchDraft *patch, int *index);

/// The keys that links and seams share.
void az_read_link_manner(AzFields *fields, AzLinkDraft *link);

/// Adds each seam's links to the drafts, already paired.
void az_read_seams(AzLoader *loader, const cJSON *list);

/// Follows every "dest", and checks that each pair agrees.
void az_pair_links(AzLoader *loader);
