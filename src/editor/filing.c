#include "editor/filing.h"

#include "base/system.h"
#include "game/replay_file.h"

/// A change counts once two looks agree, so that a file that is still being written is left alone.
#define LOOK_SECONDS 0.1

/// A longer solution is not tried on saving, which would then be slow.
#define LONGEST_TRIAL (120 * AZ_TICKS_PER_SECOND)

#define MOST_COPIES 1000

void az_editor_ask_to(AzEditor *editor, AzWish wish)
{
    // Asked to quit twice, it does: the work is in its refuge.
    bool insists = wish == AZ_WISH_QUIT && editor->question == AZ_ASK_UNSAVED &&
                   editor->after_saving == AZ_WISH_QUIT;
    if (!az_open_map_is_unsaved(&editor->work) || insists) {
        editor->wish = wish;
        return;
    }
    editor->question = AZ_ASK_UNSAVED;
    editor->answer = (AzFocus){0};
    editor->after_saving = wish;
    editor->flying = 0;
}

static bool has_broken_solution(const AzOpenMap *work)
{
    char *path = az_solution_path(work->source.path);
    AzReplay solution = {0};
    AzReport report = {0};
    bool has_one = az_system_kind_of(path) == AZ_PATH_FILE &&
                   az_replay_load(&solution, path, &report) &&
                   az_replay_length(&solution) <= LONGEST_TRIAL;
    AzLevel *level = has_one ? az_open_map_level(work) : NULL;
    AzGame *game = level ? az_game_create(level) : NULL;
    while (game && az_game_follow(game, &solution)) {
    }
    bool broken = game && !game->stage.state.won;
    az_game_destroy(game);
    az_report_release(&report);
    AZ_RELEASE(solution);
    free(path);
    return broken;
}

static void note_saved(AzEditor *editor)
{
    const AzOpenMap *work = &editor->work;
    bool broken = has_broken_solution(work);
    az_editor_say(editor, broken ? "savedBroken" : "saved", work->source.path, broken);
    az_map_file_shelter(&work->source, az_open_map_text(work), &(AzError){0});
    editor->known_stamp = az_system_stamp(work->source.path);
    editor->disk_is_broken = false;
    editor->wish = editor->after_saving;
}

void az_editor_save(AzEditor *editor, AzWish then, bool overwrite)
{
    AzOpenMap *work = &editor->work;
    AzError error;
    editor->after_saving = then;
    editor->answer = (AzFocus){0};
    if (!overwrite && az_map_file_has_changed(&work->source)) {
        editor->question = AZ_ASK_CHANGED;
    } else if (az_map_file_write(&work->source, az_open_map_text(work), &error)) {
        note_saved(editor);
    } else {
        az_editor_say(editor, "plainly", error.message, true);
        editor->question = editor->own_maps ? AZ_ASK_COPY : AZ_ASK_NOTHING;
    }
}

static char *fresh_path(const char *folder, const char *model)
{
    const char *name = az_path_name(model);
    int stem = (int)strlen(name) - (az_text_ends_with(name, ".json") ? (int)strlen(".json") : 0);
    char *path = az_text_format("%s/%.*s.json", folder, stem, name);
    for (int i = 2; i < MOST_COPIES && az_system_kind_of(path) != AZ_PATH_MISSING; i++) {
        free(path);
        path = az_text_format("%s/%.*s-%d.json", folder, stem, name, i);
    }
    return path;
}

void az_editor_save_copy(AzEditor *editor)
{
    AzOpenMap *work = &editor->work;
    const char *text = az_open_map_text(work);
    char *path = fresh_path(editor->own_maps, work->source.path);
    AzMapFile copy = {0};
    AzError error;
    if (az_file_create(path, text, strlen(text), &error) &&
        az_map_file_open(&copy, path, editor->user_folder, &error)) {
        az_map_file_shelter(&work->source, work->source.text, &error);
        az_map_file_close(&work->source);
        work->source = copy;
        note_saved(editor);
    } else {
        az_map_file_close(&copy);
        az_editor_say(editor, "plainly", error.message, true);
    }
    free(path);
}

void az_editor_reload(AzEditor *editor)
{
    AzOpenMap *work = &editor->work;
    editor->disk_is_broken = !az_open_map_reload(work);
    if (editor->disk_is_broken) {
        AzError fault;
        az_fail(&fault, "%s:%d: %s", az_path_name(work->source.path), work->errors.items[0].line,
                work->errors.items[0].message);
        az_editor_say(editor, "fileBroken", fault.message, true);
        editor->message_until = AZ_FAR;
    } else {
        az_editor_say(editor, "reloaded", "", false);
    }
    az_editor_refresh(editor);
}

bool az_editor_watch_file(AzEditor *editor)
{
    const AzOpenMap *work = &editor->work;
    if (editor->seconds < editor->look_at || editor->question != AZ_ASK_NOTHING ||
        editor->drag.held) {
        return false;
    }
    editor->look_at = editor->seconds + LOOK_SECONDS;
    uint64_t stamp = az_system_stamp(work->source.path);
    bool settled = stamp == editor->seen_stamp;
    editor->seen_stamp = stamp;
    if (!settled || stamp == editor->known_stamp) {
        return false;
    }
    editor->known_stamp = stamp;
    bool changed = az_map_file_has_changed(&work->source);
    if (changed && (az_open_map_is_unsaved(work) || editor->typing != AZ_NONE)) {
        az_editor_say(editor, "fileChanged", "", true);
    } else if (changed || editor->disk_is_broken) {
        az_editor_reload(editor);
    }
    return true;
}

void az_editor_shelter(AzEditor *editor)
{
    const AzOpenMap *work = &editor->work;
    AzError error;
    if (editor->sheltered_revision == work->revision || work->gesture || editor->sheltered) {
        return;
    }
    editor->sheltered_revision = work->revision;
    if (!az_map_file_shelter(&work->source, az_open_map_text(work), &error)) {
        az_editor_say(editor, "unsheltered", error.message, true);
    }
}

void az_editor_recover(AzEditor *editor, bool restore)
{
    AzOpenMap *work = &editor->work;
    if (!restore) {
        az_editor_discard(editor);
    } else if (az_open_map_replace(work, editor->sheltered)) {
        az_map_file_resume(&work->source);
    } else { // It is moved, so that later work does not take its place.
        char *folder = az_path_folder(work->source.refuge);
        char *kept = fresh_path(folder, work->source.path);
        bool moved = rename(work->source.refuge, kept) == 0;
        az_editor_say(editor, "notRestored", moved ? kept : work->source.refuge, true);
        free(kept);
        free(folder);
    }
    free(editor->sheltered);
    editor->sheltered = NULL;
    az_editor_refresh(editor);
}

void az_editor_discard(AzEditor *editor)
{
    az_map_file_shelter(&editor->work.source, editor->work.source.text, &(AzError){0});
    editor->sheltered_revision = editor->work.revision;
}
