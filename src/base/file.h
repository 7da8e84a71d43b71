// Whole files, in standard C.
#pragma once

#include "base/error.h"
#include "base/path.h"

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
