#include "editor/recording.h"

#include "base/system.h"
#include "game/replay_file.h"

/// A longer solution is not checked at every save, which would then be slow.
#define LONGEST_CHECKED_TICKS (120 * AZ_TICKS_PER_SECOND)

static char *unsaved_path(const AzOpenMap *map)
{
    return az_text_format("%s.unsaved-solution",
                          map->autosave.path ? map->autosave.path : map->file.path);
}

bool az_recording_load(AzReplay *replay, const char *path)
{
    AzReport report = {0};
    bool loaded = az_system_kind_of(path) == AZ_PATH_FILE && az_replay_load(replay, path, &report);
    az_report_release(&report);
    return loaded;
}

static bool may_replace(const char *path, AzError *error)
{
    AzReplay replay = {0};
    bool may = az_system_kind_of(path) != AZ_PATH_FILE || az_recording_load(&replay, path);
    AZ_RELEASE(replay);
    return may || az_fail(error, "%s is not a replay, so a recording will not replace it", path);
}

// If the map cannot be played, as when a picture has gone, nothing is held against the replay.
static bool loses(const AzOpenMap *map, const AzReplay *replay)
{
    AzLevel *level = az_open_map_load_level(map);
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

char *az_recording_path(const AzOpenMap *map, AzError *error)
{
    char *path = az_solution_path(map->file.path);
    bool allowed = may_replace(path, error);
    if (allowed && !az_open_map_is_unsaved(map)) {
        return path;
    }
    free(path);
    return allowed ? unsaved_path(map) : NULL;
}

bool az_recording_save_unsaved(const AzOpenMap *map, const char *map_path, AzError *error)
{
    char *to = az_solution_path(map_path);
    AzStrings paths = az_recording_list_paths(map);
    bool found = false;
    bool saved = true;
    for (int i = 0; i < paths.count && !found; i++) {
        AzReplay replay = {0};
        found = strcmp(paths.items[i], to) != 0 && az_recording_load(&replay, paths.items[i]) &&
                !loses(map, &replay);
        if (found) {
            saved = may_replace(to, error) && az_replay_save(&replay, to, error);
        }
        AZ_RELEASE(replay);
    }
    if (found && saved) {
        az_recording_discard_unsaved(map);
    }
    az_strings_release(&paths);
    free(to);
    return saved;
}

void az_recording_discard_unsaved(const AzOpenMap *map)
{
    char *path = unsaved_path(map);
    remove(path);
    free(path);
}

bool az_recording_loses(const AzOpenMap *map)
{
    char *path = az_solution_path(map->file.path);
    if (az_system_kind_of(path) == AZ_PATH_MISSING) {
        free(path);
        path = unsaved_path(map);
    }
    AzReplay replay = {0};
    bool broken = az_recording_load(&replay, path) &&
                  az_replay_length(&replay) <= LONGEST_CHECKED_TICKS && loses(map, &replay);
    AZ_RELEASE(replay);
    free(path);
    return broken;
}

AzStrings az_recording_list_paths(const AzOpenMap *map)
{
    AzStrings paths = {0};
    AZ_PUSH(paths, unsaved_path(map));
    AZ_PUSH(paths, az_solution_path(map->file.path));
    return paths;
}

void az_recording_announce(const AzOpenMap *map, const char *path, AzStatus *status)
{
    if (az_open_map_is_unsaved(map)) {
        az_status_say(status, "recordedUnsaved", "");
    } else {
        az_recording_discard_unsaved(map); // It is older than this one.
        az_status_say(status, "recorded", path);
    }
}

void az_recording_keep(const AzOpenMap *map, const AzReplay *replay, AzStatus *status)
{
    AzError error;
    char *path = az_recording_path(map, &error);
    if (path && az_replay_save(replay, path, &error)) {
        az_recording_announce(map, path, status);
    } else {
        az_status_report(status, &error);
    }
    free(path);
}
