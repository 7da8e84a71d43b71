// A level in the window as time passes: played, watched from a replay, or run backwards.
#pragma once

#include "app/controls.h"
#include "base/error.h"
#include "game/game.h"

/// Starts zeroed.
typedef struct AzSession {
    AzControls controls;
    const AzReplay *replay; ///< Borrowed. While there is one, it plays in place of the keys.
    bool prints_outcome;
    const char *record_path;
    int rewound_for; ///< Ticks of real time.
    bool ended;      ///< The level is won or the replay is over, so time stands still.
    bool unsaved;    ///< There has been play since the recording was last written.
    bool only_wins;  ///< Nothing less is written. It is so once a win has been.
    int recordings;  ///< How many times it has been written.
    bool failed;     ///< A recording could not be written.
} AzSession;

/// Lets that many ticks of real time pass. A replay's outcome is printed when it ends, and a
/// recording is written at a win.
void az_session_advance(AzSession *session, AzGame *game, int ticks);

/// Finds out before play, not after, whether a recording can go there and destroys no other work.
bool az_session_can_record(const char *path, AzError *error);

/// Writes the recording, if one is wanted and is out of date. Call it before a game is put away.
void az_session_save(AzSession *session, const AzGame *game);
