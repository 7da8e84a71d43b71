// The checks on a map's objects as a whole.
#pragma once

#include "map/loader.h"

/// Drops the errors that objects are missing, if a faulty board may have held them. `list` is the
/// map's "objects", or NULL. It needs no world.
void az_doubt_objects(AzLoader *loader, const cJSON *list);

/// Sets the level's `player` and `eye` to the first Player, or reports that there is none. `list`
/// is as above.
void az_find_player(AzLoader *loader, const cJSON *list, AzSeverity if_missing);

/// Reports objects that are in a wall or a pillar, and segments of no length.
void az_check_object_places(AzLoader *loader);

/// Warns of what plainly keeps the level from being won.
void az_warn_if_unwinnable(AzLoader *loader);
