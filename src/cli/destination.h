// Whether a command may write its result to a path. What is there is judged by its content, so no
// link or other spelling of its name gets past.
#pragma once

#include "base/error.h"
#include "objects/level.h"

/// A PNG file may replace another, unless that is one of the level's textures.
bool az_destination_takes_picture(const char *path, const AzLevel *level, AzError *error);

/// A replay of the map at `map` may replace another, unless that is a different map's solution.
bool az_destination_takes_replay(const char *path, const char *map, AzError *error);
