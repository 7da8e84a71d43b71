// The map that is on the table: its game, what it takes to draw it, and the files that it came
// from.
#pragma once

#include "app/data.h"
#include "render/renderer.h"

/// Starts zeroed.
typedef struct AzTable {
    char *path;
    AzGame *game; ///< NULL if no map has loaded.
    AzPictures pictures;
    AzScene scene;
    double least_curvature;
    char *problem; ///< Why the last load failed, or NULL.

    uint64_t loaded_stamp, seen_stamp; ///< Of its files: when last loaded, and when last looked at.
    uint64_t look_at, retry_at;        ///< In SDL's milliseconds.
} AzTable;

/// Needs a current OpenGL context. On failure the game that was there stays, and `problem` is set.
/// Faults also go to standard error, unless they are the same as last time. With `stay`, the player
/// keeps their place if it is still floor.
bool az_table_load(AzTable *table, const char *path, const AzData *data, bool stay);

/// Like az_table_load, for a level that is already loaded. Takes ownership of it.
bool az_table_lay(AzTable *table, const char *path, AzLevel *level, bool stay);

/// Whether to load again: the map or a texture has changed, and has then been left alone for a
/// moment. It is cheap enough to ask on every frame.
bool az_table_is_stale(AzTable *table);

/// Leaves it zeroed.
void az_table_clear(AzTable *table);
