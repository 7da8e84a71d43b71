#include "content/pack_check.h"

#include "base/system.h"
#include "content/pack.h"
#include "game/replay_file.h"
#include "map/map.h"

bool az_replay_wins(const AzReplay *replay, const AzLevel *level)
{
    AzGame *game = az_game_create_sharing(level);
    while (!game->stage.state.won && az_game_follow(game, replay)) {
    }
    bool won = game->stage.state.won;
    az_game_destroy(game);
    return won;
}

// A zip's files are named as "loops.zip/first.json", and not by where they were unpacked. Releases
// the report, and returns whether it had no errors.
static bool print_report(const AzPack *pack, const char *file, AzReport *report, FILE *stream)
{
    char *shown = az_path_join(pack->path, az_path_within(pack->folder, file));
    free(report->path);
    report->path = shown;
    az_report_print(report, stream);
    bool sound = report->errors == 0;
    az_report_release(report);
    return sound;
}

static void add_error(AzReport *report, const char *message)
{
    az_report_add(report, AZ_ERROR, 0, "%s", message);
    az_report_locate(report, NULL);
}

static bool print_error(const AzPack *pack, const AzError *error, FILE *stream)
{
    AzReport report = {.path = az_text_copy(pack->path)};
    add_error(&report, error->message);
    az_report_print(&report, stream);
    az_report_release(&report);
    return false;
}

static bool check_solution(const AzPack *pack, const char *map, const AzLevel *level, FILE *stream)
{
    char *path = az_solution_path(map);
    AzReport report = {0};
    AzReport verdict = {0};
    AzReplay replay = {0};
    if (az_system_kind_of(path) == AZ_PATH_FILE && az_replay_load(&replay, path, &report) &&
        !az_replay_wins(&replay, level)) {
        add_error(&verdict, "this solution does not win its level; record it again");
    }
    bool loads = print_report(pack, path, &report, stream);
    bool wins = print_report(pack, path, &verdict, stream);
    AZ_RELEASE(replay);
    free(path);
    return loads && wins;
}

static bool check_level(const AzPack *pack, int index, const char *assets_folder, FILE *stream)
{
    AzError error;
    char *path = az_pack_level_path(pack, index, &error);
    if (!path) {
        return print_error(pack, &error, stream);
    }
    AzReport report = {0};
    AzLevel *level = az_map_load(path, assets_folder, &report);
    bool sound = print_report(pack, path, &report, stream) && level &&
                 check_solution(pack, path, level, stream);
    az_level_destroy(level);
    free(path);
    return sound;
}

static bool check_levels(AzPack *pack, const char *assets_folder, FILE *stream)
{
    AzError error;
    if (!az_pack_unpack(pack, &error)) {
        return print_error(pack, &error, stream);
    }
    bool sound = true;
    for (int i = 0; i < pack->list.levels.count; i++) {
        if (!check_level(pack, i, assets_folder, stream)) {
            sound = false;
        }
    }
    return sound;
}

bool az_pack_check(const char *path, const char *assets_folder, FILE *stream)
{
    AzPack pack = {0};
    AzReport report = {0};
    bool opened = az_pack_open(&pack, path, &report);
    az_report_print(&report, stream);
    bool sound = opened && check_levels(&pack, assets_folder, stream) && report.errors == 0;
    az_report_release(&report);
    az_pack_close(&pack);
    return sound;
}
