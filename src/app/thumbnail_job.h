// Loading a map in the background, and making the lists that draw its first frame.
#pragma once

#include "base/job.h"
#include "render/pictures.h"
#include "render/scene.h"

typedef struct AzThumbnailSource {
    const char *path;
    /// For a map that is in no file, and whose `path` is only a name: returns its text, for the
    /// caller to free. It is called in the job.
    char *(*make_text)(const char *name);
} AzThumbnailSource;

typedef struct AzFirstFrame {
    bool loaded;   ///< If not, the map has errors, and the rest is empty.
    AzScene scene; ///< Only what az_scene_transfer keeps.
    AzDecodedPictures pictures;
} AzFirstFrame;

/// `side` is the picture's, in pixels.
AzJob *az_thumbnail_job_start(AzThumbnailSource source, int side, const char *assets_folder);

/// NULL until it has finished. Accepts NULL.
const AzFirstFrame *az_thumbnail_job_result(AzJob *job);
