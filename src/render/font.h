// Glyphs, drawn by SDL2_ttf into one texture as they are first needed.
#pragma once

#include "base/error.h"

typedef struct AzGlyph {
    uint32_t character;
    int size;
    int x, y, width, height; ///< In the texture. The box is a line high.
    int left;                ///< Where the box starts, from the pen.
    int advance;
} AzGlyph;

#define AZ_FONT_TEXTURE_SIDE 2048

typedef struct AzFont AzFont;

/// Needs a current OpenGL context. NULL on failure.
AzFont *az_font_create(const char *path, AzError *error);

/// Accepts NULL.
void az_font_destroy(AzFont *font);

/// `size` is in pixels.
AzGlyph az_font_glyph(AzFont *font, uint32_t character, int size);

/// Binds the texture to GL_TEXTURE_2D.
void az_font_bind(const AzFont *font);
