#include "editor/solution.h"

#include "base/system.h"
#include "game/replay_file.h"

/// A longer solution is not checked at every save, which would then be slow.
#define LONGEST_CHECKED_TICKS (120 * AZ_TICKS_PER_SECOND)

static char *unsaved_path(const AzOpenMap *map)
{
    return az_text_format("%s.unsaved-solution",
                          map->autosave.path ? map->autosave.path : map->file.path);
}

static bool load(AzReplay *replay, const char *path)
{
    AzReport report = {0};
    bool loaded = az_system_kind_of(path) == AZ_PATH_FILE && az_replay_load(replay, path, &report);
    az_report_release(&report);
    return loaded;
}

static bool may_replace(const char *path, AzError *error)
{
    AzReplay replay = {0};
    bool may = az_system_kind_of(path) != AZ_PATH_FILE || load(&replay, path);
    AZ_RELEASE(replay);
    return may || az_fail(error, "%s is not a replay, so a recording will not replace it", path);
}

// If the map cannot be played, as when a picture has gone, nothing is held against the replay.
static bool loses(const AzOpenMap *map, const AzReplay *replay)
{
    AzLevel *level = az_open_map_level(map);
    if (!level) {
        return false;
    }
    AzGame *game = az_game_create(level);
    while (az_game_follow(game, replay)) {
    }
    bool lost = !game->stage.state.won;
    az_game_destroy(game);
    return lost;
}

char *az_solution_record_path(const AzOpenMap *map, AzError *error)
{
    char *path = az_solution_path(map->file.path);
    bool allowed = may_replace(path, error);
    if (allowed && !az_open_map_is_unsaved(map)) {
        return path;
    }
    free(path);
    return allowed ? unsaved_path(map) : NULL;
}

bool az_solution_save_unsaved(const AzOpenMap *map, const char *map_path, AzError *error)
{
    char *from = unsaved_path(map);
    char *to = az_solution_path(map_path);
    AzReplay replay = {0};
    bool saved = true;
    if (load(&replay, from) && !loses(map, &replay)) {
        saved = may_replace(to, error) && az_replay_save(&replay, to, error);
        if (saved) {
            remove(from);
        }
    }
    AZ_RELEASE(replay);
    free(to);
    free(from);
    return saved;
}

void az_solution_discard_unsaved(const AzOpenMap *map)
{
    char *path = unsaved_path(map);
    remove(path);
    free(path);
}

bool az_solution_is_broken(const AzOpenMap *map)
{
    char *path = az_solution_path(map->file.path);
    if (az_system_kind_of(path) == AZ_PATH_MISSING) {
        free(path);
        path = unsaved_path(map);
    }
    AzReplay replay = {0};
    bool broken = load(&replay, path) && az_replay_length(&replay) <= LONGEST_CHECKED_TICKS &&
                  loses(map, &replay);
    AZ_RELEASE(replay);
    free(path);
    return broken;
}
