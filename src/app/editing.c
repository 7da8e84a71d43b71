#include "app/editing.h"

#include "app/level.h"
#include "base/system.h"
#include "game/reload.h"
#include "game/replay_file.h"

bool az_editing_open(AzApp *app, const char *path, AzError *error)
{
    app->editor = az_editor_create(&(AzEditorDesc){path, app->data->assets, app->user_folder,
                                                   app->catalog.own_folder, &app->ui},
                                   error);
    if (!app->editor) {
        return false;
    }
    const AzGame *game = app->table.game;
    app->edits_only = !game;
    if (game) {
        AzPose eye = az_stage_object(&game->stage, game->stage.state.eye)->pose;
        if (az_carry_pose(az_editor_level(app->editor), game->level, &eye)) {
            app->editor->work.eye = eye;
        }
    }
    az_editing_enter(app);
    return true;
}

void az_editing_enter(AzApp *app)
{
    AzError error;
    if (!app->editor) {
        if (!az_editing_open(app, app->table.path, &error)) {
            az_app_notify(app, az_text_copy(error.message));
        }
        return;
    }
    if (app->solution_path && app->session.recordings > 0) {
        az_editor_say(app->editor, "recorded", app->solution_path, false);
    } else if (app->solution_path) {
        az_editor_say(app->editor, "notRecorded", "", true);
    }
    az_level_leave(app);
    free(app->solution_path);
    app->solution_path = NULL;
    app->session.controls = (AzControls){0};
    app->nudges.count = 0;
    az_app_turn_to(app, AZ_PAGE_EDIT);
}

static void destroy(AzApp *app)
{
    az_editor_destroy(app->editor);
    app->editor = NULL;
}

bool az_editing_close(AzApp *app)
{
    if (app->editor) {
        az_editing_enter(app);
        if (az_open_map_is_unsaved(&app->editor->work)) {
            az_editor_say(app->editor, "saveFirst", "", true);
            return false;
        }
        destroy(app);
        az_app_turn_to(app, AZ_PAGE_TITLE);
    }
    return true;
}

void az_editing_quit(AzApp *app)
{
    if (app->editor) {
        az_editing_enter(app);
        az_editor_ask_to(app->editor, AZ_WISH_QUIT);
    }
    app->quit = !app->editor || app->editor->wish == AZ_WISH_QUIT;
}

// The map as it stands, saved or not: from the eye, or from its start to record a solution.
static void try_out(AzApp *app, bool record)
{
    AzEditor *editor = app->editor;
    const char *path = editor->work.source.path;
    char *solution = record ? az_solution_path(path) : NULL;
    AzError error;
    if (solution && az_system_kind_of(solution) == AZ_PATH_FILE &&
        !az_session_can_record(solution, &error)) {
        az_editor_say(editor, "plainly", error.message, true);
        free(solution);
        return;
    }
    AzLevel *level = az_open_map_level(&editor->work);
    if (!level || !az_app_start_with(app, path, level)) {
        az_editor_say(editor, "unplayable", "", true);
        az_table_clear(&app->table);
        free(solution);
        return;
    }
    app->map = AZ_NONE;
    app->session.record_path = app->solution_path = solution;
    app->session.only_wins = true;
    const AzPose *start = &level->objects.items[level->eye].pose;
    if (!record && !az_relate(&level->world, &editor->work.eye, start, 1e-6).found) {
        az_start_player_at(app->table.game, editor->work.eye);
    }
}

static void leave(AzApp *app)
{
    char *path = az_text_copy(app->editor->work.source.path);
    destroy(app);
    az_app_turn_to(app, AZ_PAGE_TITLE);
    app->quit = app->edits_only;
    if (!app->quit) {
        az_level_enter(app, path);
    }
    free(path);
}

void az_editing_page(AzApp *app)
{
    if (!az_editor_draw(app->editor, app->renderer, &app->error)) {
        app->broken = app->quit = true;
    }
    AzWish wish = app->editor->wish;
    app->editor->wish = AZ_WISH_NOTHING;
    app->quit |= wish == AZ_WISH_QUIT;
    if (wish == AZ_WISH_PLAY || wish == AZ_WISH_RECORD) {
        try_out(app, wish == AZ_WISH_RECORD);
    } else if (wish == AZ_WISH_LEAVE) {
        leave(app);
    }
}
