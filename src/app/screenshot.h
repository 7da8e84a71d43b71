// Saving what the window shows.
#pragma once

#include "app/app.h"

/// Saves all that has been drawn in this frame as a new file in the player's folder, named after a
/// map and the time. Returns its path, for the caller to free, or NULL on failure. In a
/// browser the file is downloaded instead, and only its name is returned.
char *az_screenshot_save(AzApp *app, const char *map_path, AzError *error);
