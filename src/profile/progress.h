// What the player has solved and learnt. Both are sets of names, whose meaning is the caller's.
#pragma once

#include "profile/store.h"

#define AZ_PROGRESS_FORMAT 1

typedef struct AzProgress {
    AzStore store;
    AzStrings solved; ///< Levels.
    AzStrings learnt; ///< What has been explained once, and need not be again.
    char *last;       ///< The level to continue with, or NULL.
    bool unsaved;     ///< It has changed since the last attempt to save it.
} AzProgress;

/// `folder` may be NULL. See the store's `status` afterwards, as after saving.
void az_progress_open(AzProgress *progress, const char *folder);

bool az_progress_is_solved(const AzProgress *progress, const char *level);
void az_progress_solve(AzProgress *progress, const char *level);

bool az_progress_has_learnt(const AzProgress *progress, const char *name);
void az_progress_learn(AzProgress *progress, const char *name);

void az_progress_set_last(AzProgress *progress, const char *level);

/// Adds what another game has saved meanwhile.
void az_progress_refresh(AzProgress *progress);

/// Adds to what is on the disk, so that two games at once lose nothing of each other's.
bool az_progress_save(AzProgress *progress);

void az_progress_close(AzProgress *progress);
