#include "app/play/session.h"

#include "base/system.h"
#include "game/replay_file.h"

/// Rewinding starts at the speed of play, to be exact, and gathers pace, to cover ground.
#define REWIND_DOUBLING_TICKS (2.0 * AZ_TICKS_PER_SECOND)
#define FASTEST_REWIND 16

/// If Rewind is let go within this time, it takes back one act.
#define LONGEST_TAP_TICKS (0.22 * AZ_TICKS_PER_SECOND)

/// A tap of Rewind after a loss goes back to this long before it.
#define GRACE_TICKS AZ_TICKS_PER_SECOND

void az_session_load_solution(AzSession *session, const char *map_path)
{
    char *path = az_solution_path(map_path);
    AzReport report = {0};
    AZ_RELEASE(session->solution);
    if (az_system_kind_of(path) == AZ_PATH_FILE) {
        az_replay_load(&session->solution, path, &report);
    }
    az_report_print(&report, stderr);
    az_report_release(&report);
    free(path);
}

bool az_session_offers_solution(const AzSession *session)
{
    return session->solution.count > 0 && !session->recorder.path &&
           (!session->replay || az_session_is_watching(session));
}

void az_session_watch_solution(AzSession *session, AzGame *game)
{
    session->own_ticks = game->moment;
    session->replay = &session->solution;
    az_session_restart(session, game);
}

bool az_session_is_watching(const AzSession *session)
{
    return session->replay == &session->solution;
}

static int ticks_watched(const AzSession *session, const AzGame *game)
{
    return game->moment - session->own_ticks;
}

void az_session_stop_watching(AzSession *session, AzGame *game)
{
    if (az_session_is_watching(session)) {
        az_game_rewind(game, (int)az_max(0, ticks_watched(session, game)));
        session->replay = NULL;
        session->ended = game->stage.state.won;
        az_steering_halt(&session->steering, session->controls);
    }
}

void az_session_note_jump(AzSession *session, const AzGame *game)
{
    az_steering_halt(&session->steering, session->controls);
    session->ended = false;
    session->safe_moment = (int)az_min(session->safe_moment, game->moment);
}

void az_session_restart(AzSession *session, AzGame *game)
{
    az_game_restart(game);
    az_session_note_jump(session, game);
    session->waiting = false;
}

static void run_backwards(AzSession *session, AzGame *game, int ticks)
{
    session->rewound_for += ticks;
    double speed = az_min(exp2(session->rewound_for / REWIND_DOUBLING_TICKS), FASTEST_REWIND);
    session->waiting |= az_game_is_lost(game) && !session->replay;
    az_game_rewind(game, (int)lround(ticks * speed));
    az_session_note_jump(session, game);
    if (ticks_watched(session, game) <= 0) {
        az_session_stop_watching(session, game); // It has gone back past the solution's start.
    }
}

// Time stands still until it is clear whether this is a tap, unless a tap would do nothing.
static void hold_rewind(AzSession *session, AzGame *game, int ticks)
{
    if (session->rewound_for == 0 && session->tap_ticks < LONGEST_TAP_TICKS && !session->replay &&
        (az_game_can_undo(game) || az_game_is_lost(game))) {
        session->tap_ticks += ticks;
        az_controls_halt(session->controls);
    } else {
        session->tap_ticks = 0;
        run_backwards(session, game, ticks);
    }
}

static void tap_rewind(AzSession *session, AzGame *game)
{
    session->tap_ticks = 0;
    if (az_game_is_lost(game)) {
        int moment = (int)az_max(az_game_start_moment(game), session->safe_moment - GRACE_TICKS);
        az_game_rewind(game, game->moment - moment);
        session->waiting = true;
    } else {
        az_game_undo(game);
    }
    az_session_note_jump(session, game);
}

void az_session_answer_rewind(AzSession *session, AzGame *game)
{
    bool is_down = az_controls_holds(session->controls, AZ_ACTION_REWIND);
    if (is_down && session->tap_ticks == 0 && session->rewound_for == 0) {
        hold_rewind(session, game, 1);
    } else if (!is_down && session->tap_ticks > 0) {
        tap_rewind(session, game);
    }
}

static void play(AzSession *session, AzGame *game, AzInput asked)
{
    AzSteering *steering = &session->steering;
    if (az_length2(asked.move) > 0 || asked.press != 0) {
        session->waiting = false;
    }
    while (!session->waiting && !game->stage.state.won &&
           session->pace < az_steering_pace(steering, session->controls)) {
        az_game_tick(game, az_steering_input(steering, session->controls, game, asked));
        session->pace++;
    }
    if (!az_game_is_lost(game)) {
        session->safe_moment = game->moment;
    }
}

// One tick of real time. Returns false if the game cannot go on.
static bool tick(AzSession *session, AzGame *game)
{
    // The controls tick under a replay too, so that taps made meanwhile do not pile up.
    AzInput asked = session->controls ? az_controls_tick(session->controls) : (AzInput){0};
    if (session->replay) {
        session->pace = 1;
        return az_game_follow(game, session->replay);
    }
    session->pace = 0;
    if (game->stage.state.won) {
        return false;
    }
    play(session, game, asked);
    return true;
}

void az_session_advance(AzSession *session, AzGame *game, int ticks)
{
    if (ticks > 0 && session->controls && az_controls_holds(session->controls, AZ_ACTION_REWIND)) {
        hold_rewind(session, game, ticks);
        return;
    }
    if (ticks > 0 && session->tap_ticks > 0) {
        tap_rewind(session, game);
    }
    for (int i = 0; i < ticks; i++) {
        bool running = tick(session, game);
        session->rewound_for = 0;
        session->recorder.unsaved |= running;
        if (!running && !session->ended) {
            az_recorder_save(&session->recorder, game);
            if (session->on_end) {
                session->on_end(game);
            }
        }
        session->ended = !running;
    }
}

void az_session_release(AzSession *session)
{
    AZ_RELEASE(session->solution);
    az_steering_release(&session->steering);
}
