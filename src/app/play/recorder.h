// Writing what the player does to a replay's file, without ever losing a win that is there.
#pragma once

#include "game/game.h"

/// Starts zeroed, but for the first two fields.
typedef struct AzRecorder {
    const char *path; ///< Borrowed. NULL if no recording is wanted.
    bool only_wins;   ///< Only a win is recorded.

    bool unsaved;   ///< There has been play since the file was last written. Its owner sets this.
    bool written;   ///< The file has been written at least once.
    bool holds_win; ///< The file has a win, which only another win replaces.
    bool failed;    ///< The last attempt to write it failed.
} AzRecorder;

/// Writes the file, if it is wanted and is out of date. Call it before a game is put away.
void az_recorder_save(AzRecorder *recorder, const AzGame *game);
