// The texture that holds the pixels of runs of text. It is filled row by row.
#pragma once

#include "render/text/layout.h"

#define AZ_TEXT_TEXTURE_WIDTH 4096

typedef struct AzTextTexture {
    unsigned name;       ///< OpenGL's.
    unsigned generation; ///< Places from any other are out of date.
    int height;
    int x, y, row_height;
} AzTextTexture;

/// Needs a current OpenGL context.
AzTextTexture az_text_texture_create(void);

/// Accepts a zeroed one.
void az_text_texture_destroy(AzTextTexture *texture);

void az_text_texture_clear(AzTextTexture *texture);

/// Clears it, and enlarges it if it can grow. It must be bound.
void az_text_texture_make_room(AzTextTexture *texture);

/// Draws the run into the texture, which must be bound, unless it is there already. False if there
/// is no room; there always is once room has been made.
bool az_text_texture_add(AzTextTexture *texture, const AzLayouter *layouter, AzTextRun *run);
