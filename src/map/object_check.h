// The checks on a map's objects as a whole.
#pragma once

#include "map/loader.h"

/// Drops the errors that objects are missing, if a faulty board may have held them. `list` is the
/// map's "objects", or NULL. It needs no world.
void az_doubt_objects(AzLoader *loader, const cJSON *list);

/// Gives segment objects their faces, and reports objects that are in a wall or a pillar.
void az_settle_objects(AzLoader *loader);

/// Warns of what plainly keeps the level from being won.
void az_warn_if_unwinnable(AzLoader *loader);
