// Turning a picture that has been read into the pixels of a texture. It needs no display.
#pragma once

#include "image/image.h"

/// Returns a square whose colours are multiplied by their alpha, as filtering needs. It takes the
/// image's own bitmap, so the image must have been read whole.
AzBitmap az_rasterize(AzImageFile *image, int side);

/// The next mipmap: each pixel is the mean of four. The sides must be even.
AzBitmap az_halve(const AzBitmap *bitmap);
