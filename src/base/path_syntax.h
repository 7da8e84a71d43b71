// How this system writes paths. Each system's file is standard C, so any system can test it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool az_path_is_separator(char character);

/// What to put between `folder` and a name in it.
const char *az_path_separator_after(const char *folder);

/// The length of the start that says where the path begins: "/", or on Windows also "C:\", "C:" or
/// "\\server\share\". It is 0 for a path that begins in the working folder.
size_t az_path_root_length(const char *path);

/// Whether a relative name, with slashes between its parts, can only mean the file that it spells
/// out. Ask before using a name that came from a map or a pack.
bool az_path_is_ordinary(const char *name);
