// Undo and redo without limit. Each step keeps only the stretch of text that it changed.
#pragma once

#include "base/array.h"

typedef struct AzChange {
    size_t at;
    char *removed, *inserted;
} AzChange;

/// Starts zeroed.
typedef struct AzChanges {
    AZ_ARRAY(AzChange) steps;
    int done; ///< The rest have been undone.
} AzChanges;

/// Forgets what was undone. Equal texts make no step, and forget nothing.
void az_changes_add(AzChanges *changes, const char *before, const char *after);

/// The text a step back (−1) or on (1), for the caller to free, or NULL if there is no such step.
/// The caller moves `done` if it takes the step.
char *az_changes_peek(const AzChanges *changes, const char *text, int way);

void az_changes_release(AzChanges *changes);
