// A level's textures, as the layers of one array texture, so that one draw can use them all.
#pragma once

#include "base/error.h"
#include "image/bitmap.h"
#include "objects/level.h"

typedef struct AzPictures {
    unsigned texture;
} AzPictures;

typedef struct AzDecodedPictures {
    int side;
    AZ_ARRAY(AzBitmap) layers;
} AzDecodedPictures;

/// The slow half. It needs no OpenGL, and may run on any thread. For a `thumbnail` the pictures are
/// small. There is nothing to release after a failure.
bool az_pictures_decode(AzDecodedPictures *decoded, const AzLevel *level, bool thumbnail,
                        AzError *error);

/// Accepts a zeroed one.
void az_decoded_pictures_release(AzDecodedPictures *decoded);

/// The quick half. Needs a current OpenGL context.
AzPictures az_pictures_upload(const AzDecodedPictures *decoded);

/// Both halves. Leaves `pictures` zeroed on failure.
bool az_pictures_create(AzPictures *pictures, const AzLevel *level, bool thumbnail, AzError *error);

/// The same for a plain view: see map/plain_pictures.h.
bool az_pictures_create_plain(AzPictures *pictures, const AzLevel *level, AzError *error);

void az_pictures_destroy(AzPictures *pictures);
