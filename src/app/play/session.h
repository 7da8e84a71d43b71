// A level in the window as time passes: played, watched from a replay, or run backwards.
#pragma once

#include "app/play/recorder.h"
#include "app/play/steering.h"
#include "game/game.h"

/// Starts zeroed, but for the first group of fields, whose pointers are borrowed.
typedef struct AzSession {
    AzControls *controls;   ///< NULL if nobody is playing, in which case there must be a replay.
    const AzReplay *replay; ///< While there is one, it plays in place of the controls.
    void (*on_end)(const AzGame *game); ///< Called each time that `ended` is set. May be NULL.
    AzRecorder recorder;

    AzSteering steering;
    AzReplay solution; ///< Empty if the level has none.
    int own_ticks;     ///< While the solution plays: how much of the history is the player's.
    int rewound_for;   ///< Ticks of real time.
    int tap_ticks;     ///< For which Rewind has been down, while that may yet prove to be a tap.
    int pace;          ///< How many ticks of the game ran in the last tick of real time.
    int safe_moment;   ///< The last at which the game was not lost.
    bool waiting;      ///< A loss has been taken back, and time stands still until the player acts.
    bool ended;        ///< The level is won or the replay is over, so time stands still.
} AzSession;

/// Lets that many ticks of real time pass. A recording is written at a win.
void az_session_advance(AzSession *session, AzGame *game, int ticks);

/// Call it after each event. A tap of Rewind then acts as it ends, so neither another tap nor a
/// step is lost, however soon it follows.
void az_session_answer_rewind(AzSession *session, AzGame *game);

/// How much of the last tick to leave undone, when the ticks are that far `ahead` of the clock.
static inline double az_session_lag(const AzSession *session, double ahead)
{
    return session->ended || session->rewound_for > 0 ? 0 : session->pace * ahead;
}

void az_session_restart(AzSession *session, AzGame *game);

/// To be called when something else has put the game at another moment.
void az_session_note_jump(AzSession *session, const AzGame *game);

/// Reads the solution that lies beside a map, if there is one. Faults go to standard error.
void az_session_load_solution(AzSession *session, const char *map_path);

bool az_session_offers_solution(const AzSession *session);

/// Restarts the level and plays the solution. The player's own game stays in the history.
void az_session_watch_solution(AzSession *session, AzGame *game);
bool az_session_is_watching(const AzSession *session);

/// Goes back to where the player had got to. Does nothing unless the solution is playing.
void az_session_stop_watching(AzSession *session, AzGame *game);

void az_session_release(AzSession *session);
