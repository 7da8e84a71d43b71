// Notices when any of a set of files has been written, replaced or removed.
#pragma once

#include "base/array.h"

#include <stdint.h>

/// The files are looked at no more often than this.
#define AZ_WATCH_SECONDS 0.08

/// Starts zeroed, watching nothing.
typedef struct AzWatch {
    AzStrings paths;
    uint64_t known; ///< The files' stamp as the owner knows them.
    uint64_t seen;  ///< Their stamp at the last look.
    double look_at; ///< When the next look is due.
} AzWatch;

/// Watches one more file, which need not exist. Add it before reading it, so that a save in
/// between is not missed. A pipe or a device never counts as changed: it cannot be read twice.
void az_watch_add(AzWatch *watch, const char *path);

/// Returns true once for each change, when two looks agree, so that a file that is still being
/// written is left alone. `now` is in seconds, on any steady clock. It allocates nothing, and is
/// cheap enough to call on every frame.
bool az_watch_changed(AzWatch *watch, double now);

/// False while a change has been seen but not yet reported.
static inline bool az_watch_is_settled(const AzWatch *watch)
{
    return watch->seen == watch->known;
}

/// Takes the files as they are now to be known, as after writing one of them.
void az_watch_accept(AzWatch *watch);

/// Leaves it zeroed.
void az_watch_release(AzWatch *watch);
