// The texture that holds the pixels of runs of text. It is filled row by row.
#pragma once

#include "render/text_layout.h"

#define AZ_ATLAS_WIDTH 4096
#define AZ_ATLAS_HEIGHT 2048

typedef struct AzTextAtlas {
    unsigned texture;
    unsigned generation; ///< Places from any other are out of date.
    int x, y, row_height;
} AzTextAtlas;

/// Needs a current OpenGL context.
AzTextAtlas az_text_atlas_create(void);

/// Accepts a zeroed one.
void az_text_atlas_destroy(AzTextAtlas *atlas);

void az_text_atlas_clear(AzTextAtlas *atlas);

/// Draws the run into the texture, which must be bound, unless it is there already. False if there
/// is no room; an empty atlas always has room.
bool az_text_atlas_add(AzTextAtlas *atlas, const AzLayouter *layouter, AzTextRun *run);
