// Changing a JSON file on the disk, so that all else in it stays as it was typed.
#pragma once

#include "document/splice.h"

typedef struct AzJsonFile {
    const char *path; ///< Borrowed.
    AzBytes original;
    AzReport report;
    AzDocument document; ///< Splice this. Its root is an object.
} AzJsonFile;

/// On failure there is nothing to finish.
bool az_json_file_open(AzJsonFile *file, const char *path, AzError *error);

/// Sets a text of an object: in its "translations", if they have that text in that language.
void az_json_file_set_text(AzJsonFile *file, cJSON *object, const char *key, const char *language,
                           const char *text);

/// Saves it in one step, in the encoding that it had, and releases it.
bool az_json_file_finish(AzJsonFile *file, AzError *error);

/// Releases it unsaved.
void az_json_file_abandon(AzJsonFile *file);
