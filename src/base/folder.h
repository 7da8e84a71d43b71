// Whole folders, and what lies in them.
#pragma once

#include "base/error.h"

/// Makes an empty folder, which only this user can enter, among the system's temporary files.
/// Returns its path for the caller to free, or NULL.
char *az_folder_make_temporary(AzError *error);

/// Removes it with all that is in it. Links are removed, and never followed. Accepts NULL.
void az_folder_remove(const char *folder);

/// Whether `path` exists, and is the folder or is inside it once every link has been followed.
bool az_folder_contains(const char *folder, const char *path);

/// Whether a relative name stays inside any folder that it is joined to, on any system: its parts
/// are separated by single slashes, and none is "." or "..", or has a \, a : or a control
/// character.
bool az_folder_is_inner_name(const char *name);

/// Whether anything has that name, even a link that leads nowhere.
bool az_folder_has_entry(const char *path);
