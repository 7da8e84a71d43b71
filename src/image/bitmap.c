#include "image/bitmap.h"

#include "base/memory.h"

#include <stb_image_resize.h>
#include <stdlib.h>

AzBitmap az_bitmap_create(int width, int height)
{
    return (AzBitmap){width, height,
                      az_allocate((size_t)width * (size_t)height, AZ_BYTES_PER_PIXEL)};
}

void az_bitmap_release(AzBitmap *bitmap)
{
    free(bitmap->pixels);
    *bitmap = (AzBitmap){0};
}

void az_bitmap_resize(AzBitmap *bitmap, int width, int height)
{
    if (bitmap->width == width && bitmap->height == height) {
        return;
    }
    AzBitmap resized = az_bitmap_create(width, height);
    // A triangle filter never overshoots, so no colour ends up greater than its alpha.
    if (!stbir_resize_uint8_generic(bitmap->pixels, bitmap->width, bitmap->height, 0,
                                    resized.pixels, width, height, 0, AZ_BYTES_PER_PIXEL,
                                    STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP,
                                    STBIR_FILTER_TRIANGLE, STBIR_COLORSPACE_LINEAR, NULL)) {
        az_require_memory(NULL);
    }
    az_bitmap_release(bitmap);
    *bitmap = resized;
}
