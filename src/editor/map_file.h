// The file that a map is edited in, and the copy of unsaved work that outlives a crash.
#pragma once

#include "base/file.h"

/// Starts zeroed.
typedef struct AzMapFile {
    char *path;
    AzBytes bytes; ///< As it was last read or written,
    char *text;    ///< and the same as UTF-8.
    char *refuge;  ///< Where unsaved work is kept, or NULL if there is nowhere.
} AzMapFile;

/// `user_folder` may be NULL. Close it even if this fails.
bool az_map_file_open(AzMapFile *source, const char *path, const char *user_folder, AzError *error);

/// Reads the file again. On failure nothing changes.
bool az_map_file_read(AzMapFile *source, AzError *error);

/// Whether someone else has written to the file, so that saving would destroy their work.
bool az_map_file_has_changed(const AzMapFile *source);

/// In one step, and in the encoding that the file had.
bool az_map_file_write(AzMapFile *source, const char *text, AzError *error);

/// Keeps the text in the refuge, or empties that if the text is the file's.
bool az_map_file_shelter(const AzMapFile *source, const char *text, AzError *error);

/// The text in the refuge, for the caller to free. NULL if there is none, or it is the file's.
char *az_map_file_sheltered(const AzMapFile *source);

/// Takes the file to be what it was when the sheltered work began, so that a change since then is
/// noticed.
void az_map_file_resume(AzMapFile *source);

void az_map_file_close(AzMapFile *source);
