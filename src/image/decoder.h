// What the decoders of all the formats share. Nothing outside src/image includes this.
#pragma once

#include "image/image.h"

typedef struct AzDecoding {
    const uint8_t *data;
    size_t size;
    AzImageEffort effort;
    AzImageFile *image; ///< Starts zeroed. The caller releases it after a failure.
    AzError *error;
} AzDecoding;

bool az_decode_png(const AzDecoding *decoding);
bool az_decode_jpeg(const AzDecoding *decoding);
bool az_decode_bmp_or_gif(const AzDecoding *decoding);
bool az_decode_svg(const AzDecoding *decoding);

/// Takes the size from a header, before anything is allocated: a small file can declare a huge
/// picture.
static inline bool az_accept_size(const AzDecoding *decoding, unsigned width, unsigned height)
{
    if (width > AZ_MAX_IMAGE_SIDE || height > AZ_MAX_IMAGE_SIDE) {
        return az_fail(decoding->error, "it is %u × %u, over the limit of %d × %d; shrink it",
                       width, height, AZ_MAX_IMAGE_SIDE, AZ_MAX_IMAGE_SIDE);
    }
    decoding->image->longest_side = (int)(width > height ? width : height);
    return true;
}
