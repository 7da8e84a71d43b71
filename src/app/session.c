#include "app/session.h"

#include "app/commands.h"
#include "app/output.h"
#include "base/system.h"
#include "game/replay_file.h"

/// Rewinding starts at the speed of play, to be exact, and gathers pace, to cover ground.
#define REWIND_DOUBLING_TICKS (2.0 * AZ_TICKS_PER_SECOND)
#define FASTEST_REWIND 16

bool az_session_can_record(const char *path, AzError *error)
{
    AzReplay replay = {0};
    if (az_system_kind_of(path) != AZ_PATH_FILE) {
        return az_replay_save(&replay, path, error);
    }
    AzReport report = {0};
    bool is_replay = az_replay_load(&replay, path, &report);
    az_report_release(&report);
    AZ_RELEASE(replay);
    return is_replay ||
           az_fail(error,
                   "%s is not a replay, so a recording will not replace it; choose another name",
                   path);
}

void az_session_save(AzSession *session, const AzGame *game)
{
    bool won = game->stage.state.won;
    if (!session->record_path || !session->unsaved || (session->only_wins && !won)) {
        return;
    }
    AzReplay recording = az_game_recording(game);
    AzError error;
    session->failed = !az_replay_save(&recording, session->record_path, &error);
    session->unsaved = session->failed;
    session->only_wins |= won && !session->failed;
    session->recordings += !session->failed;
    if (session->failed) {
        az_complain(&error);
    }
    AZ_RELEASE(recording);
}

static bool tick(AzSession *session, AzGame *game)
{
    AzInput input = az_controls_tick(&session->controls);
    if (session->replay) {
        return az_game_follow(game, session->replay);
    }
    if (game->stage.state.won) {
        return false;
    }
    az_game_tick(game, input);
    return true;
}

void az_session_advance(AzSession *session, AzGame *game, int ticks)
{
    if (az_controls_rewinding(&session->controls)) {
        session->rewound_for += ticks;
        double speed = az_min(exp2(session->rewound_for / REWIND_DOUBLING_TICKS), FASTEST_REWIND);
        az_game_rewind(game, (int)lround(ticks * speed));
        az_controls_halt(&session->controls);
        session->ended = false;
        return;
    }
    session->rewound_for = 0;
    for (int i = 0; i < ticks; i++) {
        bool running = tick(session, game);
        session->unsaved |= running;
        if (!running && !session->ended) {
            az_session_save(session, game);
            if (session->prints_outcome) {
                az_output_outcome(game);
            }
        }
        session->ended = !running;
    }
}
