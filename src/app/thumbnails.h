// The pictures in the gallery, which the game's own renderer draws as they are needed.
#pragma once

#include "app/data.h"
#include "render/renderer.h"
#include "render/target.h"
#include "ui/gallery.h"

typedef struct AzThumbnail {
    int map;
    AzTarget target; ///< Zeroed if it is not in use.
} AzThumbnail;

/// Starts zeroed.
typedef struct AzThumbnails {
    AzThumbnail items[4 * AZ_MOST_PICTURES];
    int next; ///< The one to use again.
} AzThumbnails;

/// Fills the gallery's slots in the bound framebuffer. It makes only one new picture, so that the
/// menu keeps answering.
void az_thumbnails_draw(AzThumbnails *thumbnails, const AzGallery *gallery,
                        const AzCatalog *catalog, const AzData *data, AzRenderer *renderer,
                        AzScreen screen);

void az_thumbnails_clear(AzThumbnails *thumbnails);
