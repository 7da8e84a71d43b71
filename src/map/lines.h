// Reading what runs over the floor, across any seams: "lines" and segment objects.
#pragma once

#include "map/loader.h"

/// The word in "blocks" for a bit, or NULL past the last.
const char *az_blocked_thing(int bit);

/// "glass", "blocks" and "paint": the keys that say what kind of wall something is.
AzWall az_read_wall_kind(AzFields *fields);

/// A line with "open" becomes a Door, after the map's own objects.
void az_read_lines(AzLoader *loader, const cJSON *list);

/// Lays the walls of segment object `id`, and sets its `blocks`.
void az_read_segment_object(AzLoader *loader, AzFields *fields, int id);
