// A claim on a name, which other running programs can see, and which ends if its holder crashes.
#pragma once

#include <stdbool.h>

/// Starts zeroed, holding nothing.
typedef struct AzLock {
    char *path; ///< NULL unless it is held.
    union {
        int descriptor; ///< On POSIX.
        void *handle;   ///< On Windows.
    };
} AzLock;

/// Makes a file at `path` for as long as the lock is held. Returns false only if someone else holds
/// it: where no file can be made or locked there is nothing to share, and nothing is held.
bool az_lock_take(AzLock *lock, const char *path);

/// Leaves it zeroed.
void az_lock_release(AzLock *lock);
