// Floors of tiles: reading a patch's "tiles", and giving tiles their look.
#pragma once

#include "map/loader.h"

/// Divides a written patch into tiles, if it has "tiles", which is `value`.
void az_read_tiles(AzLoader *loader, const cJSON *value, AzPatchDraft *patch);

/// Gives a picture of tiles to each board that has no texture, and checks the limit on tiles.
void az_texture_boards(AzLoader *loader);

/// Gives each curved tile the mesh that the objects on it are drawn with.
void az_add_tile_meshes(AzLevel *level);
