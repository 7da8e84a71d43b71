// Finding the file that a texture's name stands for, and checking it.
#pragma once

#include "document/read.h"
#include "image/image.h"
#include "objects/level.h"

#define AZ_MAX_TEXTURES 256

typedef struct AzTextureFinder {
    AzDocument *document;
    AzLevel *level;
    const char *map_folder, *assets_folder; ///< It looks in this order.
    AzImageEffort effort;
} AzTextureFinder;

/// Stores the index in the level's textures.
bool az_read_texture(const AzTextureFinder *finder, const cJSON *value, int *out);

/// The same for a picture that the game itself asks for, on behalf of `value`.
bool az_use_texture(const AzTextureFinder *finder, const cJSON *value, const char *name, int *out);
