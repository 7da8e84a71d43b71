// Reading PNG, JPEG and SVG files. docs/pictures.md says what is supported.
//
// Everything that can be wrong with a file is found here, so `check` and the game always agree. An
// SVG comes out as simpler SVG, which the renderer can draw at any size without failing.
#pragma once

#include "base/error.h"
#include "image/bitmap.h"

#define AZ_MAX_IMAGE_SIDE 4096

typedef enum AzImageEffort {
    AZ_IMAGE_WHOLE,
    AZ_IMAGE_HEADER, ///< Skips the pixels of a PNG or JPEG, and so misses any damage to them.
} AzImageEffort;

typedef struct AzImageFile {
    int longest_side;   ///< In pixels. 0 for an SVG.
    AzBitmap bitmap;    ///< Upright, in sRGB, and not multiplied by alpha. Zeroed for an SVG.
    char *svg;          ///< Only paths and gradients. NULL for any other format.
    AzStrings warnings; ///< What an SVG uses that is not drawn. Each begins "line N: ".
} AzImageFile;

/// Tells the format by the content. Leaves `image` zeroed on failure, with a message that does not
/// repeat the path.
bool az_image_read(AzImageFile *image, const char *path, AzImageEffort effort, AzError *error);

/// The same for a file that is already in memory.
bool az_image_decode(AzImageFile *image, const uint8_t *data, size_t size, AzImageEffort effort,
                     AzError *error);

void az_image_release(AzImageFile *image);
