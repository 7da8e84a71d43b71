// File paths as text. Nothing here looks at the disk.
#pragma once

/// Returns `name` inside `folder`, for the caller to free.
char *az_path_join(const char *folder, const char *name);

/// Returns the folder that holds `path`, for the caller to free. It is "." for a bare name.
char *az_path_folder(const char *path);

/// Returns the part of `path` after its last slash.
const char *az_path_name(const char *path);

/// Returns the name less `extension`, such as ".json", for the caller to free. The extension
/// matches in either case, and a name without it is returned whole.
char *az_path_stem(const char *path, const char *extension);
