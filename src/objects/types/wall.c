// A Wall fills a tile. It stops bodies and blocks, but not sight.
#include "objects/registry.h"

const AzObjectType az_wall_type = {
    .name = "Wall",
    .about = "Fills a tile. It stops bodies and blocks, but not sight.",
    .radius = 0.5,
    .body = AZ_BODY_NONE,
    .picture = "sprites/walls",
    .layer = AZ_LAYER_FIXED,
    .tiled = true,
    .fills_tile = true,
};
