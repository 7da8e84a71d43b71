#include "editor/open_map.h"

#include "game/reload.h"
#include "map/map.h"

/// Stands in if the loader refuses a text and gives no reason, since there must be one to show.
#define UNEXPLAINED "the map does not load"

static void clear_findings(AzFindings *findings)
{
    AZ_EACH (AzFinding, finding, *findings) {
        free(finding->message);
    }
    AZ_RELEASE(*findings);
}

static bool refuse(AzOpenMap *map, const char *message)
{
    clear_findings(&map->errors);
    AZ_PUSH(map->errors, (AzFinding){.severity = AZ_ERROR, .message = az_text_copy(message)});
    return false;
}

static void list_findings(AzFindings *findings, const AzReport *report, AzSeverity severity,
                          const AzDocument *document)
{
    clear_findings(findings);
    AZ_EACH (const AzFault, fault, report->faults) {
        if (fault->severity == severity) {
            AZ_PUSH(*findings, (AzFinding){.item = az_item_at(document, fault->offset),
                                           .severity = severity,
                                           .line = fault->line,
                                           .offset = fault->offset,
                                           .message = az_text_copy(fault->message)});
        }
    }
}

static AzLevel *load(const AzOpenMap *map, const char *text, AzReport *report)
{
    AzBytes bytes = {az_text_copy(text), strlen(text)};
    AzLevel *level = az_map_parse(map->file.path, bytes, map->assets, report);
    free(bytes.data);
    return level;
}

static void parse(AzDocument *document, AzReport *report, const char *text)
{
    AzBytes bytes = {az_text_copy(text), strlen(text)};
    az_document_parse(document, "", bytes, report);
    free(bytes.data);
}

// A hole cuts its floor into pieces that change with every edit, so the eye goes by the uncut
// floor.
static AzPose carry_eye(const AzLevel *fresh, const AzLevel *old, AzPose eye)
{
    AzLevel from = az_uncut_level(old);
    AzLevel to = az_uncut_level(fresh);
    eye = az_uncut_pose(old, eye);
    bool carried = az_reload_pose(&to, &from, &eye);
    // With as many patches as before, the eye's patch has only shrunk, so it stays in that.
    if (!carried && to.world.patches.count == from.world.patches.count) {
        eye = az_patch_middle(&to.world, eye.patch);
        carried = true;
    }
    az_uncut_level_release(&from);
    az_uncut_level_release(&to);
    return carried ? az_cut_pose_on_floor(fresh, eye) : fresh->objects.items[fresh->eye].pose;
}

// `level` is NULL if the map is broken.
static void set_game(AzOpenMap *map, AzLevel *level)
{
    if (level) {
        map->eye = map->game ? carry_eye(level, map->game->level, map->eye)
                             : level->objects.items[level->eye].pose;
    }
    az_game_destroy(map->game);
    map->game = level ? az_game_create(level) : NULL;
    map->revision++;
}

// Returns whether the text was taken. If not, only `errors` changes. The history is left to the
// caller.
static bool load_text(AzOpenMap *map, const char *text, bool may_be_broken)
{
    AzReport faults = {0};
    AzReport report = {0};
    AzDocument document = {0};
    AzLevel *level = load(map, text, &faults);
    parse(&document, &report, text);
    list_findings(&map->errors, &faults, AZ_ERROR, &document);
    if (!level && map->errors.count == 0) {
        refuse(map, UNEXPLAINED);
    }
    bool taken = level || (may_be_broken && document.text.data);
    if (taken) {
        list_findings(&map->warnings, &faults, AZ_WARNING, &document);
        set_game(map, level);
        az_report_release(&report); // Closing would look for its faults in the old text.
        AzDocument old = map->document;
        map->document = document;
        map->document.report = &map->report;
        document = old;
        document.report = &report;
    }
    az_document_close(&document);
    az_report_release(&report);
    az_report_release(&faults);
    return taken;
}

bool az_open_map_open(AzOpenMap *map, const char *path, const char *assets, const char *user_folder)
{
    *map = (AzOpenMap){.assets = assets};
    map->document.report = &map->report;
    AzError error;
    if (!az_map_file_open(&map->file, path, &error)) {
        return refuse(map, error.message);
    }
    if (!load_text(map, map->file.text, true)) {
        return false;
    }
    az_autosave_open(&map->autosave, path, user_folder);
    return true;
}

void az_open_map_close(AzOpenMap *map)
{
    az_map_file_close(&map->file);
    az_autosave_close(&map->autosave);
    az_changes_release(&map->changes);
    az_document_close(&map->document);
    az_report_release(&map->report);
    az_game_destroy(map->game);
    clear_findings(&map->warnings);
    clear_findings(&map->errors);
    free(map->before_group);
}

bool az_open_map_replace(AzOpenMap *map, const char *text)
{
    bool was_broken = az_open_map_is_broken(map);
    if (!was_broken && strcmp(text, az_open_map_text(map)) == 0) {
        clear_findings(&map->errors);
        return true;
    }
    char *before = az_text_copy(az_open_map_text(map));
    bool taken = load_text(map, text, was_broken);
    if (taken && !map->before_group) {
        az_changes_add(&map->changes, before, text);
    }
    if (was_broken) {
        map->broken_versions = map->changes.done + (az_open_map_is_broken(map) ? 1 : 0);
    }
    free(before);
    return taken;
}

void az_open_map_begin_edit(const AzOpenMap *map, AzEdit *edit)
{
    az_edit_open(edit, map->before_group ? map->before_group : az_open_map_text(map),
                 map->game->level);
}

void az_open_map_begin_next_edit(const AzOpenMap *map, AzEdit *edit)
{
    az_edit_open(edit, az_open_map_text(map), map->game ? map->game->level : NULL);
}

bool az_open_map_apply_edit(AzOpenMap *map, AzEdit *edit)
{
    bool taken = edit->refused ? refuse(map, edit->refusal.message)
                               : az_open_map_replace(map, edit->document.text.data);
    az_edit_close(edit);
    return taken;
}

bool az_open_map_try_edit(AzOpenMap *map, AzEdit *edit)
{
    AzReport faults = {0};
    AzLevel *level = edit->refused ? NULL : load(map, edit->document.text.data, &faults);
    bool loads = level != NULL;
    list_findings(&map->errors, &faults, AZ_ERROR, &edit->document);
    if (!loads && map->errors.count == 0) {
        refuse(map, edit->refused ? edit->refusal.message : UNEXPLAINED);
    }
    az_level_destroy(level);
    az_report_release(&faults);
    az_edit_close(edit);
    return loads;
}

void az_open_map_begin_group(AzOpenMap *map)
{
    az_open_map_end_group(map);
    map->before_group = az_text_copy(az_open_map_text(map));
}

void az_open_map_end_group(AzOpenMap *map)
{
    if (map->before_group) {
        az_changes_add(&map->changes, map->before_group, az_open_map_text(map));
    }
    free(map->before_group);
    map->before_group = NULL;
}

bool az_open_map_step_history(AzOpenMap *map, int way)
{
    az_open_map_end_group(map);
    char *text = az_changes_peek(&map->changes, az_open_map_text(map), way);
    bool taken = text && load_text(map, text, map->changes.done + way < map->broken_versions);
    if (taken) {
        map->changes.done += way;
    }
    free(text);
    return taken;
}

bool az_open_map_reload(AzOpenMap *map)
{
    az_open_map_end_group(map);
    // The file counts as read only once it loads. Until then, saving would destroy what is in it.
    AzMapFile fresh;
    AzError error;
    bool taken = az_map_file_open(&fresh, map->file.path, &error)
                     ? az_open_map_replace(map, fresh.text)
                     : refuse(map, error.message);
    if (taken) {
        az_map_file_adopt(&map->file, &fresh);
    }
    az_map_file_close(&fresh);
    return taken;
}

void az_open_map_switch_file(AzOpenMap *map, AzMapFile *file, const char *user_folder)
{
    az_autosave_clear(&map->autosave);
    az_autosave_close(&map->autosave);
    az_map_file_close(&map->file);
    map->file = *file;
    *file = (AzMapFile){0};
    az_autosave_open(&map->autosave, map->file.path, user_folder);
    az_open_map_rebuild_game(map); // Its pictures are now found beside the new file.
}

AzLevel *az_open_map_load_level(const AzOpenMap *map)
{
    AzReport report = {0};
    AzLevel *level = load(map, az_open_map_text(map), &report);
    az_report_release(&report);
    return level;
}

void az_open_map_rebuild_game(AzOpenMap *map)
{
    load_text(map, az_open_map_text(map), az_open_map_is_broken(map));
}
