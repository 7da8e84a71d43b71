// The checks on a map's objects that need its finished world.
#pragma once

#include "map/loader.h"

/// Gives segment objects their faces, and reports objects that are in a wall or a pillar.
void az_settle_objects(AzLoader *loader);

/// Warns of what plainly keeps the level from being won.
void az_warn_if_unwinnable(AzLoader *loader);
