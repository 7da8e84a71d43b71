// A level: all that its map says, ready to be played.
#pragma once

#include "world/object.h"

typedef struct AzTexture {
    char *name; ///< As the map wrote it.
    char *path; ///< The file that was found.
} AzTexture;

typedef struct AzLevel {
    char *title, *hint; ///< NULL if the map has none.
    double view_radius;
    int eye; ///< The object that is looked from.
    AzWorld world;
    AzObjects objects; ///< As they start.
    AzStrings names;
    AZ_ARRAY(AzTexture) textures;
} AzLevel;

/// Accepts NULL.
void az_level_destroy(AzLevel *level);
