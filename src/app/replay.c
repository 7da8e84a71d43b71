// `azimuth replay`: a replay's outcome, with no window.
#include "app/commands.h"

#include "app/output.h"
#include "game/replay_file.h"

bool az_load_replay_or_complain(AzReplay *replay, const char *path)
{
    AzReport report = {0};
    bool loaded = !path || az_replay_load(replay, path, &report);
    az_report_print(&report, stderr);
    az_report_release(&report);
    return loaded;
}

AzGame *az_play_out_or_complain(const char *map, const char *replay_path, const AzData *data)
{
    AzLevel *level = az_load_or_complain(map, data);
    AzReplay replay = {0};
    AzGame *game = NULL;
    if (az_load_replay_or_complain(&replay, replay_path) && level) {
        game = az_game_create(level);
        while (az_game_follow(game, &replay)) {
        }
    } else {
        az_level_destroy(level);
    }
    AZ_RELEASE(replay);
    return game;
}

int az_command_replay(const AzArguments *arguments, const AzData *data)
{
    AzGame *game =
        az_play_out_or_complain(arguments->files.items[0], arguments->files.items[1], data);
    if (!game) {
        return AZ_EXIT_BAD_INPUT;
    }
    int status = az_output_outcome(game);
    az_game_destroy(game);
    return status;
}
