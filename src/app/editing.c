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
        az_editor_look_from(app->editor, game);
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
    bool recorded = app->session.recordings > 0;
    az_level_leave(app);
    az_editor_end_trial(app->editor, recorded ? AZ_TRIAL_RECORDED : AZ_TRIAL_PLAYED);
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
        if (!az_editor_may_close(app->editor)) {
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
    }
    app->quit = !app->editor || az_editor_may_quit(app->editor);
}

// The map as it stands, saved or not: from the eye, or from its start to record a solution.
static void try_out(AzApp *app, bool record)
{
    AzEditorTrial trial;
    if (!az_editor_begin_trial(app->editor, record, &trial)) {
        return;
    }
    if (!az_app_start_with(app, az_editor_path(app->editor), trial.level)) {
        az_editor_end_trial(app->editor, AZ_TRIAL_UNPLAYABLE);
        az_table_clear(&app->table);
        return;
    }
    app->map = AZ_NONE;
    app->session.record_path = trial.record_path;
    app->session.only_wins = true;
    if (trial.moves_player) {
        az_start_player_at(app->table.game, trial.start);
    }
}

static void leave(AzApp *app)
{
    char *path = az_text_copy(az_editor_path(app->editor));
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
    AzEditorRequest wish = az_editor_take_request(app->editor);
    app->quit |= wish == AZ_EDITOR_QUIT;
    if (wish == AZ_EDITOR_PLAY || wish == AZ_EDITOR_RECORD) {
        try_out(app, wish == AZ_EDITOR_RECORD);
    } else if (wish == AZ_EDITOR_LEAVE) {
        leave(app);
    }
}
