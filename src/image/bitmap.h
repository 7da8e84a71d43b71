// A rectangle of pixels in memory.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define AZ_BYTES_PER_PIXEL 4

typedef struct AzBitmap {
    int width, height;
    uint8_t *pixels; ///< Red, green, blue and alpha, in rows from the top down with no padding.
} AzBitmap;

/// It starts clear.
AzBitmap az_bitmap_create(int width, int height);

/// Accepts a zeroed bitmap.
void az_bitmap_release(AzBitmap *bitmap);

/// Filters each channel alone, which is right once the colours are multiplied by their alpha.
void az_bitmap_resize(AzBitmap *bitmap, int width, int height);

static inline uint8_t *az_bitmap_pixel(const AzBitmap *bitmap, int x, int y)
{
    return bitmap->pixels + AZ_BYTES_PER_PIXEL * ((size_t)y * (size_t)bitmap->width + (size_t)x);
}
