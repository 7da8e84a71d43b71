// Reading walls in their three forms: a patch's "walls", the map's "lines", and segment objects.
#pragma once

#include "map/loader.h"

void az_read_walls(AzLoader *loader, const cJSON *list, AzPatchId patch);

/// A line with "open" becomes a Door, after the map's own objects.
void az_read_lines(AzLoader *loader, const cJSON *list);

/// Adds the walls of segment object `id`, and sets its `blocks`. `pieces` may be NULL.
void az_read_segment_object(AzLoader *loader, AzFields *fields, const cJSON *pieces, AzObjectId id);

/// Gives each segment object the list of its faces, once the world is complete.
void az_chain_segment_faces(AzLevel *level);
