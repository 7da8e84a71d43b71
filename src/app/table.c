#include "app/table.h"

#include "base/system.h"
#include "game/reload.h"
#include "map/map.h"

#include <SDL.h>

#define FAULTS_SHOWN 5

/// Files are looked at this often. A change counts once two looks agree, so that a file that is
/// still being written is left alone.
#define LOOK_MS 80

/// A failure may be down to a file that is not being watched, such as a missing texture. So it is
/// tried again this often, or less if loading is slow.
#define RETRY_MS 300
#define RETRY_LOADS 20

static uint64_t stamp_textures(const AzTable *table)
{
    return table->game ? az_pictures_stamp(table->game->level) : 0;
}

// Takes ownership. Returns whether it is a new one.
static bool set_problem(AzTable *table, char *problem)
{
    bool news = !table->problem || strcmp(table->problem, problem) != 0;
    free(table->problem);
    table->problem = problem;
    return news;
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
        az_text_append(&text, "\nAnd %d more.",
                       report->faults.count + report->unlisted - FAULTS_SHOWN);
    }
    return text.items;
}

bool az_table_lay(AzTable *table, const char *path, AzLevel *level, bool stay)
{
    AzTable next = {0};
    AzError error;
    if (!az_pictures_create(&next.pictures, level, false, &error)) {
        if (set_problem(table, az_text_copy(error.message))) {
            fprintf(stderr, "azimuth: %s\n", error.message);
        }
        az_level_destroy(level);
        return false;
    }
    next.path = az_text_copy(path);
    next.game = az_game_create(level);
    az_history_reserve(&next.game->history);
    AZ_EACH (const AzPatch, patch, level->world.patches) {
        next.least_curvature = az_min(next.least_curvature, patch->k);
    }
    if (stay && table->game) {
        az_carry_player_over(next.game, table->game);
    }
    next.loaded_stamp = az_system_stamp(path) + stamp_textures(&next);
    az_table_clear(table);
    *table = next;
    return true;
}

bool az_table_load(AzTable *table, const char *path, const AzData *data, bool stay)
{
    // Stamped before it is read, so that a save in the meantime is not missed.
    uint64_t stamp = az_system_stamp(path);
    uint64_t start = SDL_GetTicks64();
    AzReport report = {0};
    AzLevel *level = az_map_load(path, data->assets, &report);
    bool news = level ? !table->problem : set_problem(table, summarise(&report));
    bool laid = level && az_table_lay(table, path, level, stay);
    if (news || laid) {
        az_report_print(&report, stderr);
    }
    az_report_release(&report);
    table->loaded_stamp = stamp + stamp_textures(table);
    table->retry_at = start + RETRY_MS + RETRY_LOADS * (SDL_GetTicks64() - start);
    return laid;
}

bool az_table_is_stale(AzTable *table)
{
    uint64_t now = SDL_GetTicks64();
    // A pipe cannot be read twice.
    if (!table->path || now < table->look_at || az_system_kind_of(table->path) == AZ_PATH_OTHER) {
        return false;
    }
    table->look_at = now + LOOK_MS;
    uint64_t stamp = az_system_stamp(table->path) + stamp_textures(table);
    bool settled = stamp == table->seen_stamp;
    table->seen_stamp = stamp;
    return settled && (stamp != table->loaded_stamp || (table->problem && now >= table->retry_at));
}

void az_table_clear(AzTable *table)
{
    az_scene_release(&table->scene);
    az_pictures_destroy(&table->pictures);
    az_game_destroy(table->game);
    free(table->path);
    free(table->problem);
    *table = (AzTable){0};
}
