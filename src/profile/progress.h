// What the player has solved and learnt. Levels go by name, so their order does not matter.
#pragma once

#include "profile/store.h"

#define AZ_PROGRESS_FORMAT 1

/// The controls, and then the puzzle pieces, that are taught once. They are bits in `learnt`.
typedef enum AzLesson {
    AZ_LESSON_WALK,
    AZ_LESSON_FIRE,
    AZ_LESSON_REWIND,
    AZ_LESSON_HINT,
    AZ_LESSON_EYE,
    AZ_LESSON_SENTRY,
    AZ_LESSON_SIZE,
    AZ_LESSON_SOCKET,
    AZ_LESSON_LAMP,
    AZ_LESSON_CORD,
    AZ_LESSON_SHADE,
    AZ_LESSON_ECHO,
    AZ_LESSON_PAD,
    AZ_LESSON_COUNTER,
    AZ_LESSON_SIEVE,
    AZ_LESSON_SHUNT,
    AZ_LESSON_UNSEEN,
    AZ_LESSON_PAST,
    AZ_LESSON_COUNT
} AzLesson;

/// Its key in the file and among the words.
const char *az_lesson_name(AzLesson lesson);

typedef struct AzProgress {
    AzStore store;
    AzStrings solved;
    char *last; ///< The level to continue with, or NULL.
    unsigned learnt;
} AzProgress;

/// `folder` may be NULL. See the store's `news` afterwards, as after saving.
void az_progress_open(AzProgress *progress, const char *folder);

bool az_progress_is_solved(const AzProgress *progress, const char *level);
void az_progress_solve(AzProgress *progress, const char *level);
void az_progress_set_last(AzProgress *progress, const char *level);

/// Adds to what is on the disk, so that two games at once lose nothing of each other's.
bool az_progress_save(AzProgress *progress);

void az_progress_close(AzProgress *progress);
