// A map's first frame, prepared on another thread, since loading a map can take seconds.
#pragma once

#include "render/pictures.h"
#include "render/scene.h"

typedef struct AzThumbnailJob AzThumbnailJob;

typedef struct AzThumbnailScene {
    AzGame *game; ///< NULL if the map has errors.
    AzScene scene;
    AzDecodedPictures pictures;
} AzThumbnailScene;

/// Starts on a square picture of that side. The paths are copied.
AzThumbnailJob *az_thumbnail_job_start(const char *map, const char *assets_folder, int side);

/// NULL until it is ready. It lasts until the job is released.
const AzThumbnailScene *az_thumbnail_job_result(AzThumbnailJob *job);

/// Never waits: a thread that is still at work frees the job when it has finished. Accepts NULL.
void az_thumbnail_job_release(AzThumbnailJob *job);
