#include "app/table.h"

#include "map/map.h"

#define FAULTS_SHOWN 5

static void set_problem(AzTable *table, char *problem)
{
    free(table->problem);
    table->problem = problem;
}

static char *summarise(const AzReport *report)
{
    char *summary =
        az_text_format("%s cannot be played until this is mended:", az_path_name(report->path));
    for (int i = 0; i < report->faults.count && i < FAULTS_SHOWN; i++) {
        const AzFault *fault = &report->faults.items[i];
        char *longer = az_text_format("%s\nLine %d, column %d: %s", summary, fault->line,
                                      fault->column, fault->message);
        free(summary);
        summary = longer;
    }
    return summary;
}

bool az_table_lay(AzTable *table, const char *path, AzLevel *level)
{
    AzTable next = {0};
    AzError error;
    if (!az_pictures_create(&next.pictures, level, &error)) {
        fprintf(stderr, "azimuth: %s\n", error.message);
        set_problem(table, az_text_copy(error.message));
        az_level_destroy(level);
        return false;
    }
    next.path = az_text_copy(path);
    next.game = az_game_create(level);
    az_table_clear(table);
    *table = next;
    return true;
}

bool az_table_load(AzTable *table, const char *path, const AzData *data)
{
    AzReport report = {0};
    AzLevel *level = az_map_load(path, data->assets, &report);
    az_report_print(&report, stderr);
    if (!level) {
        set_problem(table, summarise(&report));
    }
    az_report_release(&report);
    return level && az_table_lay(table, path, level);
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

const char *az_table_title(const AzTable *table)
{
    const char *title = table->game->level->title;
    return title ? title : az_path_name(table->path);
}
