// Applying what a file says about its pixels. Metadata that cannot be read is ignored, as image
// viewers ignore it.
#pragma once

#include "image/bitmap.h"

#include <stdbool.h>

/// What a bitmap's four channels hold before conversion.
typedef enum AzChannels {
    AZ_CHANNELS_RGBA, ///< Grey too, as three equal channels.
    AZ_CHANNELS_CMYK,
    AZ_CHANNELS_INVERTED_CMYK, ///< As Adobe writes it: 255 is no ink.
} AzChannels;

/// Converts to sRGB with alpha, by an ICC profile if `profile` is not NULL.
void az_convert_colors(AzBitmap *bitmap, AzChannels channels, const uint8_t *profile,
                       uint32_t profile_size);

/// What comes before the EXIF data in a JPEG, with its final NUL.
#define AZ_EXIF_HEADER "Exif\0"

/// Turns and flips the bitmap as EXIF data says. `exif` begins with the TIFF byte order mark.
void az_make_upright(AzBitmap *bitmap, const uint8_t *exif, size_t size);
