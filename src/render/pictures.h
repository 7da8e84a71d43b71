// A level's textures, as the layers of one array texture, so that one draw can use them all.
#pragma once

#include "base/error.h"
#include "objects/level.h"

typedef struct AzPictures {
    unsigned texture;
} AzPictures;

/// Needs a current OpenGL context. Leaves `pictures` zeroed on failure.
/// For a `thumbnail` they are small, and quicker to make.
bool az_pictures_create(AzPictures *pictures, const AzLevel *level, bool thumbnail, AzError *error);

void az_pictures_destroy(AzPictures *pictures);

/// A number that changes when the level has other textures, or one of their files changes.
uint64_t az_pictures_stamp(const AzLevel *level);
