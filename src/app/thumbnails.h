// Small pictures of the catalog's maps, which the game's own renderer draws as they are needed.
#pragma once

#include "app/app.h"
#include "render/target.h"

enum {
    AZ_THUMBNAILS_KEPT = 64
};

typedef struct AzThumbnail {
    int map;
    AzTarget target; ///< Zeroed if it is not in use.
} AzThumbnail;

/// Starts zeroed.
typedef struct AzThumbnails {
    AzThumbnail items[AZ_THUMBNAILS_KEPT];
    int oldest;
    bool may_make; ///< None has been made in this frame.
} AzThumbnails;

/// Only one new picture is made in each frame, so that the menu keeps answering.
void az_thumbnails_begin_frame(AzThumbnails *thumbnails);

/// Draws into the bound framebuffer, or draws nothing if the picture must wait for a later frame.
void az_thumbnails_draw(AzThumbnails *thumbnails, const AzApp *app, int map, AzRect square);

/// Forgets every picture. It can be used again afterwards.
void az_thumbnails_release(AzThumbnails *thumbnails);
