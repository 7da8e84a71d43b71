#include "cli/load.h"

#include "game/replay_file.h"
#include "map/map.h"

AzLevel *az_load_or_complain(const char *path, const AzData *data)
{
    AzReport report = {0};
    AzLevel *level = az_map_load(path, data->assets, &report);
    az_report_print(&report, stderr);
    az_report_release(&report);
    return level;
}

bool az_load_replay_or_complain(AzReplay *replay, const char *path)
{
    AzReport report = {0};
    bool loaded = !path || az_replay_load(replay, path, &report);
    az_report_print(&report, stderr);
    az_report_release(&report);
    return loaded;
}

AzGame *az_play_until_or_complain(const char *map, const char *replay_path, double last_tick,
                                  const AzData *data)
{
    AzLevel *level = az_load_or_complain(map, data);
    AzReplay replay = {0};
    AzGame *game = NULL;
    if (az_load_replay_or_complain(&replay, replay_path) && level) {
        game = az_game_create(level);
        while (game->stage.state.tick < last_tick && az_game_follow(game, &replay)) {
        }
    } else {
        az_level_destroy(level);
    }
    AZ_RELEASE(replay);
    return game;
}
