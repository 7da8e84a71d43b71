// Finding the file that a texture's name stands for.
#pragma once

#include "map/loader.h"

#define AZ_MAX_TEXTURE_SIDE 4096
#define AZ_MAX_TEXTURES 256

/// Stores the index in the level's textures.
bool az_read_texture(AzLoader *loader, const cJSON *value, int *out);

/// The same for a picture that the game itself asks for, on behalf of `value`.
bool az_use_texture(AzLoader *loader, const cJSON *value, const char *name, int *out);
