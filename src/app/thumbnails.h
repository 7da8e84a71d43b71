// Small pictures of maps, which the game's own renderer draws as they are needed. Loading a map can
// take seconds, so that is done in the background.
#pragma once

#include "app/app.h"
#include "app/thumbnail_job.h"
#include "render/target.h"

enum {
    AZ_THUMBNAILS_KEPT = 64,
    AZ_THUMBNAILS_LOADING = 3 ///< At once, so that a slow map does not hold up the others.
};

typedef enum AzThumbnailState {
    AZ_THUMBNAIL_WAITING,
    AZ_THUMBNAIL_DRAWN,
    AZ_THUMBNAIL_BROKEN, ///< The map does not load.
} AzThumbnailState;

/// Zeroed if it is not in use.
typedef struct AzThumbnail {
    char *path;
    int side;
    AzThumbnailState state;
    AzJob *job; ///< While it is waiting.
    AzTarget target;
} AzThumbnail;

/// Starts zeroed.
typedef struct AzThumbnails {
    AzThumbnail items[AZ_THUMBNAILS_KEPT];
    int oldest;
    int loading; ///< How many have a job.
} AzThumbnails;

/// Paints one picture whose map has loaded. Call it once in each frame.
void az_thumbnails_update(AzThumbnails *thumbnails, const AzApp *app);

/// Draws the largest disc that fits the rectangle into the bound framebuffer, once that is ready.
/// A map that does not load is marked with a "!".
AzThumbnailState az_thumbnails_draw(AzThumbnails *thumbnails, const AzApp *app,
                                    AzThumbnailSource source, AzRect room);

/// Forgets every picture. It can be used again afterwards.
void az_thumbnails_release(AzThumbnails *thumbnails);
