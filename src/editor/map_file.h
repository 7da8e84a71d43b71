// The file that a map is edited in.
#pragma once

#include "base/file.h"

/// Starts zeroed.
typedef struct AzMapFile {
    char *path;
    AzBytes bytes; ///< The file as it was last read or written.
    char *text;    ///< The same as UTF-8.
} AzMapFile;

/// Close it even if this fails.
bool az_map_file_open(AzMapFile *file, const char *path, AzError *error);

/// Whether someone else has written to the file, so that saving would destroy their work.
bool az_map_file_has_changed(const AzMapFile *file);

/// In one step, and in the encoding that the file had.
bool az_map_file_write(AzMapFile *file, const char *text, AzError *error);

/// Takes the file to hold what `other` holds, and closes that.
void az_map_file_adopt(AzMapFile *file, AzMapFile *other);

/// A path in `folder` that nothing has yet, named after `model`, for the caller to free.
char *az_map_file_unused_path(const char *folder, const char *model);

void az_map_file_close(AzMapFile *file);
