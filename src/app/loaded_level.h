// A level as the window has it: its game, what it takes to draw and hear it, and its files.
#pragma once

#include "app/data.h"
#include "audio/game_sound.h"
#include "base/watch.h"
#include "content/words.h"
#include "render/renderer.h"

/// Starts zeroed.
typedef struct AzLoadedLevel {
    char *path;
    AzGame *game; ///< NULL if no map has loaded.
    AzPictures pictures;
    AzScene scene;
    AzGameSound sound;
    double least_curvature;
    bool kept_place; ///< The last load left the player where they were.

    AzWatch watch;          ///< The map and its textures.
    char *problem;          ///< Why the last load failed, or NULL.
    bool problem_is_new;    ///< The load before that did not fail in the same way.
    double retry_at;        ///< When to try again after a failure, by az_system_seconds.
    double ambient_seconds; ///< As in AzView.
} AzLoadedLevel;

/// Needs a current OpenGL context. On failure the game that was there stays, and `problem` is set.
/// Faults also go to standard error, unless they are the same as last time. With `keep_place`, the
/// player stays where they are if that is still floor.
bool az_loaded_level_read(AzLoadedLevel *loaded, const char *path, const AzData *data,
                          bool keep_place);

/// The same for a level that has already been read from `path`. Takes ownership of it.
bool az_loaded_level_adopt(AzLoadedLevel *loaded, const char *path, AzLevel *level);

/// Whether it is time to read it again. It is cheap enough to ask on every frame.
bool az_loaded_level_is_stale(AzLoadedLevel *loaded);

/// Its texts in that language. The title is never NULL.
AzTexts az_loaded_level_texts(const AzLoadedLevel *loaded, const AzWords *words);

/// Leaves it zeroed.
void az_loaded_level_release(AzLoadedLevel *loaded);
