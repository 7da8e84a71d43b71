// Finding the game's own files, wherever it is started from.
#pragma once

#include "base/error.h"

typedef struct AzData {
    char *assets, *shaders, *maps, *font, *icon;
} AzData;

/// Uses $AZIMUTH_DATA if that is set, and otherwise share/azimuth-puzzle beside or above the
/// program.
bool az_data_find(AzData *data, AzError *error);

/// Accepts a zeroed one.
void az_data_release(AzData *data);

/// Makes the folder for the player's files, and returns its path for the caller to free. NULL if
/// there can be none.
char *az_data_user_folder(void);
