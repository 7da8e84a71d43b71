// Small pictures of the catalog's maps, which the game's own renderer draws as they are needed.
#pragma once

#include "app/app.h"
#include "app/thumbnail_job.h"
#include "render/target.h"

enum {
    AZ_THUMBNAILS_KEPT = 64,
    AZ_THUMBNAILS_LOADING = 3 ///< At once, so that a slow map does not hold up the others.
};

/// Zeroed if it is not in use.
typedef struct AzThumbnail {
    int map, side;
    AzThumbnailJob *job; ///< Until the picture is in `target`.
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

/// Draws into the bound framebuffer, or draws nothing if the picture must wait for a later frame.
void az_thumbnails_draw(AzThumbnails *thumbnails, const AzApp *app, int map, AzRect square);

/// Forgets every picture. It can be used again afterwards.
void az_thumbnails_release(AzThumbnails *thumbnails);
