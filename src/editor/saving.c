#include "editor/saving.h"

#include "base/path.h"
#include "base/path_syntax.h"
#include "base/system.h"
#include "editor/map_copy.h"

void az_saving_open(AzSaving *saving, const AzEditorDesc *desc)
{
    *saving = (AzSaving){.user_folder = desc->user_folder, .own_maps = desc->own_maps};
    az_watch_add(&saving->watch, desc->path);
}

void az_saving_close(AzSaving *saving, AzWorkspace *workspace)
{
    const AzOpenMap *map = &workspace->map;
    if (az_open_map_text(map)) {
        az_saving_autosave(saving, workspace);
        if (!saving->recovered && !az_open_map_is_unsaved(map)) {
            az_recording_discard_unsaved(map);
        }
    }
    az_watch_release(&saving->watch);
    free(saving->recovered);
}

static void ask_about_map(AzWorkspace *workspace, AzDialogKind question)
{
    az_workspace_open_dialog(workspace, question, az_path_name(workspace->map.file.path));
}

void az_saving_offer_recovery(AzSaving *saving, AzWorkspace *workspace)
{
    const AzOpenMap *map = &workspace->map;
    saving->autosaved_revision = map->revision;
    saving->recovered = az_autosave_read(&map->autosave, &map->file);
    if (saving->recovered) {
        ask_about_map(workspace, AZ_DIALOG_RECOVER);
    }
}

// `solution_error` is NULL unless a solution that was to be saved with the map could not be.
static void finish_saving(AzSaving *saving, AzWorkspace *workspace, const AzError *solution_error)
{
    const AzOpenMap *map = &workspace->map;
    az_autosave_clear(&map->autosave);
    az_watch_accept(&saving->watch);
    saving->file_is_broken = false;
    if (solution_error) {
        az_status_report(&workspace->status, solution_error);
        return; // The editor stays open, so that this can be read.
    }
    if (az_recording_loses(map)) {
        az_status_warn(&workspace->status, "savedBroken", map->file.path);
    } else {
        az_status_say(&workspace->status, "saved", map->file.path);
    }
    workspace->request = saving->after_saving;
}

static void overwrite(AzSaving *saving, AzWorkspace *workspace)
{
    AzOpenMap *map = &workspace->map;
    AzError error;
    if (az_map_file_write(&map->file, az_open_map_text(map), &error)) {
        bool whole = az_recording_save_unsaved(map, map->file.path, &error);
        finish_saving(saving, workspace, whole ? NULL : &error);
        return;
    }
    az_status_report(&workspace->status, &error);
    if (saving->own_maps) {
        az_workspace_open_dialog(workspace, AZ_DIALOG_SAVE_COPY, error.message);
    }
}

static void save(AzSaving *saving, AzWorkspace *workspace)
{
    if (!az_workspace_finish_typing(workspace)) {
        return;
    }
    if (az_map_file_has_changed(&workspace->map.file)) {
        ask_about_map(workspace, AZ_DIALOG_FILE_CHANGED);
    } else {
        overwrite(saving, workspace);
    }
}

void az_saving_save(AzSaving *saving, AzWorkspace *workspace)
{
    saving->after_saving = AZ_EDITOR_NO_REQUEST;
    save(saving, workspace);
}

// Saves a new file, and goes on editing that.
static bool continue_in_copy(AzSaving *saving, AzWorkspace *workspace, const char *path,
                             AzError *error)
{
    AzOpenMap *map = &workspace->map;
    AzMapFile copy = {0};
    bool saved = az_map_copy_to(map, path, error) && az_map_file_open(&copy, path, error);
    if (saved) {
        bool whole = az_recording_save_unsaved(map, path, error);
        az_recording_discard_unsaved(map);
        az_open_map_switch_file(map, &copy, saving->user_folder);
        az_watch_release(&saving->watch);
        az_watch_add(&saving->watch, path);
        finish_saving(saving, workspace, whole ? NULL : error);
    }
    az_map_file_close(&copy);
    return saved;
}

static void save_copy(AzSaving *saving, AzWorkspace *workspace)
{
    char *path = az_map_file_unused_path(saving->own_maps, workspace->map.file.path);
    AzError error;
    if (!continue_in_copy(saving, workspace, path, &error)) {
        az_status_report(&workspace->status, &error);
    }
    free(path);
}

// Beside the map, unless nothing can be written there. The caller frees it.
static char *folder_for_copies(const AzSaving *saving, const AzOpenMap *map)
{
    char *folder = az_path_folder(map->file.path);
    if (saving->own_maps && az_system_is_read_only(folder)) {
        free(folder);
        return az_text_copy(saving->own_maps);
    }
    return folder;
}

void az_saving_save_as(AzSaving *saving, AzWorkspace *workspace)
{
    if (!az_workspace_finish_typing(workspace)) {
        return;
    }
    char *folder = folder_for_copies(saving, &workspace->map);
    char *path = az_map_file_unused_path(folder, workspace->map.file.path);
    char *name = az_path_stem(path, ".json");
    saving->after_saving = AZ_EDITOR_NO_REQUEST;
    az_text_entry_start(&workspace->dialog.name, name);
    az_workspace_open_dialog(
        workspace, AZ_DIALOG_SAVE_AS,
        az_phrase(az_word(workspace->ui->words, "asks", "folder"), folder).text);
    free(name);
    free(path);
    free(folder);
}

// If the name will not do, it asks again and says why.
static void save_under_name(AzSaving *saving, AzWorkspace *workspace)
{
    const char *typed = workspace->dialog.name.text.items;
    const char *extension = az_text_ends_with(typed, ".json") ? "" : ".json";
    char *folder = folder_for_copies(saving, &workspace->map);
    char *path = az_path_is_relative(typed) ? az_path_format(folder, "%s%s", typed, extension)
                                            : az_text_format("%s%s", typed, extension);
    const AzWords *words = workspace->ui->words;
    AzError error;
    if (az_path_name(path)[0] == '.' || az_text_ends_with(path, ".solution.json") ||
        !az_path_is_ordinary(az_path_name(path))) {
        az_workspace_open_dialog(workspace, AZ_DIALOG_SAVE_AS, az_word(words, "asks", "badName"));
    } else if (az_system_kind_of(path) != AZ_PATH_MISSING) {
        az_workspace_open_dialog(
            workspace, AZ_DIALOG_SAVE_AS,
            az_phrase(az_word(words, "asks", "taken"), az_path_name(path)).text);
    } else if (!continue_in_copy(saving, workspace, path, &error)) {
        az_workspace_open_dialog(workspace, AZ_DIALOG_SAVE_AS, error.message);
    }
    free(path);
    free(folder);
}

// Takes what the file now holds, as a step that can be undone.
static void reload(AzSaving *saving, AzWorkspace *workspace)
{
    AzOpenMap *map = &workspace->map;
    saving->file_is_broken = !az_open_map_reload(map);
    if (saving->file_is_broken) {
        const AzFinding *first = map->errors.items;
        AzError fault = {0};
        az_fail(&fault, "%s:%d: %s", az_path_name(map->file.path), first->line, first->message);
        az_status_warn(&workspace->status, "fileBroken", fault.message);
        az_status_pin(&workspace->status);
    } else {
        az_status_say(&workspace->status, "reloaded", "");
    }
    az_workspace_refresh(workspace);
}

static void restore(const AzSaving *saving, AzWorkspace *workspace)
{
    AzOpenMap *map = &workspace->map;
    if (az_open_map_replace(map, saving->recovered)) {
        az_autosave_restore_base(&map->autosave, &map->file);
    } else {
        char *kept = az_autosave_set_aside(&map->autosave, &map->file);
        az_status_warn(&workspace->status, "notRestored", kept);
        free(kept);
    }
    az_workspace_refresh(workspace);
}

static void discard(AzSaving *saving, AzWorkspace *workspace)
{
    const AzOpenMap *map = &workspace->map;
    az_autosave_clear(&map->autosave);
    az_recording_discard_unsaved(map);
    saving->autosaved_revision = map->revision;
    workspace->request = saving->after_saving;
}

void az_saving_ask_before(AzSaving *saving, AzWorkspace *workspace, AzEditorRequest request)
{
    bool is_asked_again = request == AZ_EDITOR_QUIT && saving->after_saving == AZ_EDITOR_QUIT &&
                          workspace->dialog.kind == AZ_DIALOG_UNSAVED;
    // What is being typed becomes part of the work, and so of the autosave, if it can.
    az_workspace_finish_typing(workspace);
    if (is_asked_again || !az_workspace_has_unsaved_work(workspace)) {
        workspace->request = request;
    } else {
        saving->after_saving = request;
        ask_about_map(workspace, AZ_DIALOG_UNSAVED);
    }
}

void az_saving_answer(AzSaving *saving, AzWorkspace *workspace, AzAnswer answer)
{
    switch (answer) {
    case AZ_ANSWER_NOT_YET:
        return;
    case AZ_ANSWER_CANCEL:
        break;
    case AZ_ANSWER_SAVE:
        save(saving, workspace);
        break;
    case AZ_ANSWER_DISCARD:
        discard(saving, workspace);
        break;
    case AZ_ANSWER_OVERWRITE:
        overwrite(saving, workspace);
        break;
    case AZ_ANSWER_RELOAD:
        reload(saving, workspace);
        break;
    case AZ_ANSWER_RESTORE:
        restore(saving, workspace);
        break;
    case AZ_ANSWER_SAVE_COPY:
        save_copy(saving, workspace);
        break;
    case AZ_ANSWER_SAVE_AS:
        save_under_name(saving, workspace);
        break;
    }
    free(saving->recovered); // The question about it is always the first to be answered.
    saving->recovered = NULL;
}

bool az_saving_follow_file(AzSaving *saving, AzWorkspace *workspace, double now)
{
    if (!az_watch_changed(&saving->watch, now)) {
        return false;
    }
    const AzOpenMap *map = &workspace->map;
    bool differs = az_map_file_has_changed(&map->file);
    bool is_typing = az_selection_is_typing(&workspace->selection) || workspace->mending.is_typing;
    if (differs && (az_open_map_is_unsaved(map) || is_typing)) {
        az_status_warn(&workspace->status, "fileChanged", "");
    } else if (differs || saving->file_is_broken) {
        reload(saving, workspace);
    }
    return true;
}

void az_saving_autosave(AzSaving *saving, AzWorkspace *workspace)
{
    const AzOpenMap *map = &workspace->map;
    if (saving->autosaved_revision == map->revision || map->before_group || saving->recovered) {
        return;
    }
    saving->autosaved_revision = map->revision;
    AzError error;
    if (!az_autosave_write(&map->autosave, &map->file, az_open_map_text(map), &error)) {
        az_status_warn(&workspace->status, "notAutosaved", error.message);
    }
}
