// Whole files and their paths, in standard C.
#pragma once

#include "base/error.h"

/// A file's content, followed by a NUL that `size` does not count. Free `data`.
typedef struct AzBytes {
    char *data;
    size_t size;
} AzBytes;

/// Fails on a file of more than `limit_mib` MiB. The message does not repeat the path.
bool az_file_read(const char *path, int limit_mib, AzBytes *bytes, AzError *error);

/// Replaces the file in one step: on failure, whatever was there is left whole.
bool az_file_write(const char *path, const void *data, size_t size, AzError *error);

/// Removes what az_file_write left of this file, or of its backup, in a process that was killed.
void az_file_sweep_drafts(const char *path);

/// Fails if anything is there already.
bool az_file_create(const char *path, const void *data, size_t size, AzError *error);

/// Returns the folder that holds `path`, for the caller to free.
char *az_path_folder(const char *path);

/// Returns the part of `path` after its last slash.
const char *az_path_name(const char *path);
