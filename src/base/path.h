// File paths as text, written as this system writes them. Nothing here looks at the disk.
#pragma once

#include "base/text.h"

/// These two return a name inside `folder`, for the caller to free.
char *az_path_join(const char *folder, const char *name);
char *az_path_format(const char *folder, const char *name_format, ...) AZ_PRINTF(2, 3);

/// Returns the folder that holds `path`, for the caller to free. It is "." for a bare name, and a
/// root's is that root.
char *az_path_folder(const char *path);

/// Returns the part of `path` after its root and its last separator.
const char *az_path_name(const char *path);

/// Returns the name less `extension`, such as ".json", for the caller to free. The extension
/// matches in either case, and a name without it is returned whole.
char *az_path_stem(const char *path, const char *extension);

/// Returns the rest of `path` if it is spelled as `folder` or as something inside that, or NULL.
const char *az_path_within(const char *folder, const char *path);

/// Whether it can be joined to a folder, since it names no root or drive of its own.
bool az_path_is_relative(const char *path);
