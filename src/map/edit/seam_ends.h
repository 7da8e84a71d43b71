// The two edges that each seam joins, as the map's text names them.
#pragma once

#include "map/edit/item.h"

typedef struct AzSeamEnd {
    cJSON *seam;
    cJSON *stretch; ///< The record that has its "from" and "to", or NULL for a whole edge.
    cJSON *value;   ///< "FLOOR.EDGE".
    AzItem floor;
    cJSON *floor_value;
} AzSeamEnd;

/// Each seam's two, in order. Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzSeamEnd) AzSeamEnds;

/// The document must be a map that loads.
AzSeamEnds az_find_seam_ends(const AzDocument *document);

/// What follows the dot.
const char *az_seam_end_edge(const AzSeamEnd *end);

/// The number of that edge, if it is one or is a compass name. Otherwise AZ_NONE.
int az_seam_end_index(const AzSeamEnd *end);

bool az_seam_end_is_rim_of(const AzSeamEnd *end, const AzDocument *document, AzItem hole);

/// The hole that it is the rim of, or NULL.
cJSON *az_seam_end_hole(const AzSeamEnd *end);
