// The map that is on the table: its game, and what it takes to draw it.
#pragma once

#include "app/data.h"
#include "render/renderer.h"

/// Starts zeroed.
typedef struct AzTable {
    char *path;
    AzGame *game; ///< NULL if no map has loaded.
    AzPictures pictures;
    AzScene scene;
    char *problem; ///< Why the last load failed, or NULL.
} AzTable;

/// Needs a current OpenGL context. On failure the game that was there stays, and `problem` is set.
/// Faults also go to standard error.
bool az_table_load(AzTable *table, const char *path, const AzData *data);

/// Like az_table_load, for a level that is already loaded. Takes ownership of it.
bool az_table_lay(AzTable *table, const char *path, AzLevel *level);

/// Leaves it zeroed.
void az_table_clear(AzTable *table);

const char *az_table_title(const AzTable *table);
