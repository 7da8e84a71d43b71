// Tiles in a map: a written patch's, and the objects that stand on them.
#pragma once

#include "map/loader.h"

/// Divides a written patch into tiles, if it has "tiles", which is `value`.
void az_read_tiles(AzLoader *loader, const cJSON *value, AzPatchDraft *patch);

/// Gives flat floors of tiles that have no texture a picture of tiles.
void az_draw_tiles(AzLoader *loader);

/// Centres each object that belongs on a tile, joins blocks into pieces, and checks that nothing
/// shares a filled tile. The world must be complete.
void az_settle_on_tiles(AzLoader *loader);
