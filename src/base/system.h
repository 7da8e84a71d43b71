// What standard C cannot ask of the operating system.
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum AzPathKind {
    AZ_PATH_MISSING,
    AZ_PATH_FILE,
    AZ_PATH_FOLDER,
    AZ_PATH_OTHER
} AzPathKind;

typedef enum AzOpenMode {
    AZ_OPEN_TO_READ,
    AZ_OPEN_TO_WRITE,
    AZ_OPEN_TO_CREATE ///< Fails with EEXIST if anything is there already.
} AzOpenMode;

/// Opens a file as bytes. On failure it returns NULL and sets errno.
FILE *az_system_open(const char *path, AzOpenMode mode);

/// Follows symbolic links.
AzPathKind az_system_kind_of(const char *path);

/// Whether it is a regular file that is not empty.
bool az_system_holds_data(const char *path);

/// Whether both lead to one file, through whatever links.
bool az_system_same_file(const char *a, const char *b);

/// A number that changes when the file is written, replaced or removed.
uint64_t az_system_stamp(const char *path);

/// Returns the absolute path with links resolved, to be freed, or NULL if nothing is there.
char *az_system_real_path(const char *path);

/// Appends the names in `folder` in sorted order, leaving out hidden ones.
void az_system_list(const char *folder, AzStrings *names);

/// Whether the file is there, but this user may not write to it.
bool az_system_is_read_only(const char *path);

/// Renames a file over another in one step, and gives it that one's permissions.
bool az_system_replace(const char *fresh, const char *path);

/// Flushes `file` all the way to the disk.
bool az_system_sync(FILE *file);

/// From some fixed moment. Setting the date does not change it.
double az_system_seconds(void);

/// How many threads can run at once.
int az_system_core_count(void);

bool az_system_is_terminal(FILE *file);

/// Has Ctrl+C call `handler`, and not end the program.
void az_system_catch_interrupt(void (*handler)(int));

long az_system_process_id(void);

bool az_system_process_exists(long id);

/// Makes a rename in the folder last through a loss of power, where the system allows that.
void az_system_sync_folder(const char *folder);

/// Makes its parents too. Does nothing if it is there, or cannot be made.
void az_system_make_folder(const char *folder);
