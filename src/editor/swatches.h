// Small pictures of objects and textures, for palettes. Each is a tiny map, which the game's own
// renderer draws when it is first wanted.
#pragma once

#include "editor/open_map.h"
#include "render/renderer.h"
#include "render/target.h"
#include "ui/layout.h"

enum {
    AZ_SWATCHES_KEPT = 96
};

/// Zeroed if it is not in use.
typedef struct AzSwatch {
    char *map;
    AzTarget target;
} AzSwatch;

/// Starts zeroed.
typedef struct AzSwatches {
    AzRenderer *renderer;
    const AzOpenMap *map; ///< Textures are found from there.
    AzWindowSize screen;
    AzSwatch items[AZ_SWATCHES_KEPT];
    int oldest;
    bool has_painted; ///< In this frame. The others that are missing wait for later ones.
} AzSwatches;

void az_swatches_begin_frame(AzSwatches *swatches, AzRenderer *renderer, const AzOpenMap *map,
                             AzWindowSize screen);

/// These draw straight into the bound framebuffer, under the canvas, and accept an empty square.
/// `keys` are JSON members with a comma before each, and a NULL `type` stands for a pillar.
void az_swatch_object(AzSwatches *swatches, const AzObjectType *type, const char *keys,
                      AzRect square);
void az_swatch_tile(AzSwatches *swatches, const char *object_json, AzRect square);
void az_swatch_texture(AzSwatches *swatches, const char *quoted_name, AzRect square);

void az_swatches_release(AzSwatches *swatches);
