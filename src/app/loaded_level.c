#include "app/loaded_level.h"

#include "base/system.h"
#include "game/reload.h"
#include "map/map.h"

#define FAULTS_SHOWN 5

/// A failure may be down to a file that is not being watched, such as a missing texture. So the
/// load is tried again after this long, plus this many times what it took.
#define RETRY_SECONDS 0.3
#define RETRY_LOAD_TIMES 20

// Takes ownership. Returns whether it differs from the last one.
static bool set_problem(AzLoadedLevel *loaded, char *problem)
{
    loaded->problem_is_new = !loaded->problem || strcmp(loaded->problem, problem) != 0;
    free(loaded->problem);
    loaded->problem = problem;
    return loaded->problem_is_new;
}

static char *summarise(const AzReport *report)
{
    AzText text = {0};
    az_text_append(&text, "%s cannot be played until this is mended:", az_path_name(report->path));
    for (int i = 0; i < report->faults.count && i < FAULTS_SHOWN; i++) {
        const AzFault *fault = &report->faults.items[i];
        az_text_append(&text, "\nLine %d, column %d: %s", fault->line, fault->column,
                       fault->message);
    }
    if (report->faults.count > FAULTS_SHOWN) {
        az_text_append(&text, "\nAnd %d more, which 'azimuth check' lists.",
                       report->faults.count + report->unlisted - FAULTS_SHOWN);
    }
    return text.items;
}

// Takes ownership of the level. `path` may be the one that is being replaced.
static bool replace_game(AzLoadedLevel *loaded, const char *path, AzLevel *level, bool keep_place)
{
    AzLoadedLevel next = {0};
    AzError error;
    if (!az_pictures_create(&next.pictures, level, false, &error)) {
        if (set_problem(loaded, az_text_copy(error.message))) {
            fprintf(stderr, "azimuth: %s\n", error.message);
        }
        az_level_destroy(level);
        return false;
    }
    next.path = az_text_copy(path);
    next.game = az_game_create(level);
    az_game_reserve(next.game);
    AZ_EACH (const AzPatch, patch, level->world.patches) {
        next.least_curvature = az_min(next.least_curvature, patch->k);
    }
    if (keep_place && loaded->game) {
        next.kept_place = az_reload_player(next.game, loaded->game);
    }
    az_loaded_level_release(loaded);
    *loaded = next;
    return true;
}

// Takes over a watch of the map's file, and adds the textures that are in use.
static void start_watching(AzLoadedLevel *loaded, AzWatch watch)
{
    if (loaded->game) {
        AZ_EACH (const AzTexture, texture, loaded->game->level->textures) {
            az_watch_add(&watch, texture->path);
        }
    }
    az_watch_release(&loaded->watch);
    loaded->watch = watch;
}

bool az_loaded_level_adopt(AzLoadedLevel *loaded, const char *path, AzLevel *level)
{
    AzWatch watch = {0};
    az_watch_add(&watch, path);
    bool replaced = replace_game(loaded, path, level, false);
    start_watching(loaded, watch);
    return replaced;
}

bool az_loaded_level_read(AzLoadedLevel *loaded, const char *path, const AzData *data,
                          bool keep_place)
{
    AzWatch watch = {0};
    az_watch_add(&watch, path);
    double start = az_system_seconds();
    AzReport report = {0};
    AzLevel *level = az_map_load(path, data->assets, &report);
    bool faults_are_new = level ? !loaded->problem : set_problem(loaded, summarise(&report));
    bool replaced = level && replace_game(loaded, path, level, keep_place);
    if (faults_are_new || replaced) {
        az_report_print(&report, stderr);
    }
    az_report_release(&report);
    start_watching(loaded, watch);
    loaded->retry_at = start + RETRY_SECONDS + RETRY_LOAD_TIMES * (az_system_seconds() - start);
    return replaced;
}

bool az_loaded_level_is_stale(AzLoadedLevel *loaded)
{
    double now = az_system_seconds();
    bool changed = az_watch_changed(&loaded->watch, now);
    bool retry = loaded->problem && now >= loaded->retry_at && az_watch_is_settled(&loaded->watch);
    // A pipe cannot be read twice.
    return (changed || retry) && az_system_kind_of(loaded->path) != AZ_PATH_OTHER;
}

AzTexts az_loaded_level_texts(const AzLoadedLevel *loaded, const AzWords *words)
{
    AzTexts texts = az_level_texts(loaded->game->level, az_words_code(words));
    if (!texts.title) {
        texts.title = az_path_name(loaded->path);
    }
    return texts;
}

void az_loaded_level_release(AzLoadedLevel *loaded)
{
    az_scene_release(&loaded->scene);
    az_pictures_destroy(&loaded->pictures);
    az_game_destroy(loaded->game);
    az_watch_release(&loaded->watch);
    free(loaded->path);
    free(loaded->problem);
    *loaded = (AzLoadedLevel){0};
}
