// Putting blocks, plates and wall tiles on their tiles.
#pragma once

#include "map/loader.h"

/// Centres each object that belongs on a tile, joins blocks into pieces, and checks that nothing
/// shares a filled tile. The world must be complete.
void az_put_objects_on_tiles(AzLoader *loader);
