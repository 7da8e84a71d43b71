// Where this system keeps the player's own files.
#pragma once

#include "base/array.h"

/// What to tell the player when az_user_data_folder has none to give.
extern const char *const az_no_user_folder_message;

/// Returns the folder in which programs keep their data, for the caller to free, or NULL. It may
/// not exist yet.
char *az_user_data_folder(void);

/// Returns the real path at which to start looking for files, for the caller to free.
char *az_user_home_folder(void);

/// Appends the root of each drive. A system with a single root has none.
void az_user_list_drives(AzStrings *roots);
