// libFuzzer target: read a PNG, JPEG, BMP, GIF or SVG, and make a texture of what is accepted.
#include "render/rasterize.h"

#define SIDE 32

/// Larger pictures take the same paths, only more slowly.
#define LARGEST_DECODED 256

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AzImageFile image;
    AzError error;
    bool wanted = az_image_decode(&image, data, size, AZ_IMAGE_HEADER, &error) &&
                  image.longest_side <= LARGEST_DECODED;
    if (wanted && !image.svg) {
        az_image_release(&image);
        wanted = az_image_decode(&image, data, size, AZ_IMAGE_WHOLE, &error);
    }
    if (wanted) {
        AzBitmap texture = az_rasterize(&image, SIDE);
        az_bitmap_release(&texture);
    }
    az_image_release(&image);
    return 0;
}
