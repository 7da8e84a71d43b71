#include "app/play/recorder.h"

#include "base/system.h"
#include "content/pack_check.h"
#include "game/replay_file.h"

// A map's solution counts even if the map has changed since, as the change may be undone.
static bool file_holds_win(const char *path, const AzLevel *level)
{
    if (!az_system_holds_data(path)) {
        return false;
    }
    AzReplay replay = {0};
    AzReport report = {0};
    az_replay_load(&replay, path, &report);
    char *solved = az_solved_map_path(path);
    bool wins = replay.count > 0 && (solved || az_replay_wins(&replay, level));
    free(solved);
    az_report_release(&report);
    AZ_RELEASE(replay);
    return wins;
}

void az_recorder_save(AzRecorder *recorder, const AzGame *game)
{
    bool won = game->stage.state.won;
    if (!recorder->path || (recorder->only_wins && !won)) {
        return;
    }
    // This is asked even with nothing to save, since the level may be about to be reloaded.
    if (!won && !recorder->holds_win) {
        recorder->holds_win = file_holds_win(recorder->path, game->owned);
    }
    if (!recorder->unsaved) {
        return;
    }
    if (recorder->holds_win && !won) {
        fprintf(stderr, "azimuth: %s is kept, since it holds a win and this attempt is not one\n",
                recorder->path);
        return;
    }
    AzReplay recording = az_game_recording(game);
    AzError error;
    recorder->failed = !az_replay_save(&recording, recorder->path, &error);
    recorder->unsaved = recorder->failed;
    if (recorder->failed) {
        fprintf(stderr, "azimuth: %s\n", error.message);
    } else {
        recorder->written = true;
        recorder->holds_win = won;
    }
    AZ_RELEASE(recording);
}
