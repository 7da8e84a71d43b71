// A picture that is drawn off screen, and then used as a texture or copied.
#pragma once

#include "render/batch.h"

/// Starts zeroed.
typedef struct AzOffscreen {
    unsigned framebuffer, texture, depth;
    int width, height;
} AzOffscreen;

/// Binds it and sets the viewport to all of it. What it held is lost if its size changes.
bool az_offscreen_bind(AzOffscreen *picture, int width, int height, bool with_depth,
                       AzError *error);

/// Compiles the shader that copies. Destroy it as any batch.
bool az_copier_create(AzBatch *copier, const char *shader_folder, AzError *error);

/// Copies it, opaque, into the framebuffer that is bound, with its bottom left corner at `x`, `y`.
void az_offscreen_copy(const AzOffscreen *picture, const AzBatch *copier, int x, int y);

/// Accepts a zeroed one.
void az_offscreen_destroy(AzOffscreen *picture);
