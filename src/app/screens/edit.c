#include "app/screens/edit.h"

#include "app/screens/play.h"
#include "base/path.h"

/// What follows when the editor is left.
typedef enum Exit {
    EXIT_QUITS,
    EXIT_PLAYS, ///< The map, which it was opened from.
    EXIT_RETURNS,
} Exit;

typedef struct Edit {
    AzEditor *editor;
    Exit exit;
    AzPlayOutcome trial;   ///< Of the last time that the map was tried out.
    bool refused_to_close; ///< A request during that trial has been turned down.
} Edit;

static bool intercept(AzApp *app, void *self, const SDL_Event *event)
{
    (void)app;
    az_editor_handle(((Edit *)self)->editor, event);
    return false;
}

static bool touch(AzApp *app, void *self, const AzGesture *gesture)
{
    (void)app;
    return az_editor_touch(((Edit *)self)->editor, gesture);
}

static bool advance(AzApp *app, void *self, double seconds)
{
    (void)app;
    return az_editor_advance(((Edit *)self)->editor, seconds);
}

static double notice_bottom(const void *self)
{
    return az_editor_help_line_top(((const Edit *)self)->editor);
}

static void begin_trial(AzApp *app, Edit *edit, AzEditorRequest request)
{
    AzEditorTrial trial;
    if (!az_editor_begin_trial(edit->editor, request, &trial)) {
        return;
    }
    AzPlayDesc desc = {.path = az_editor_path(edit->editor),
                       .level = trial.level,
                       .start = trial.moves_player ? &trial.start : NULL,
                       .replay = trial.replay,
                       .record_path = trial.record_path,
                       .is_trial = true,
                       .outcome = &edit->trial};
    edit->refused_to_close = false;
    if (!az_play_screen_open(app, edit, &desc)) {
        az_editor_end_trial(edit->editor, AZ_TRIAL_UNPLAYABLE);
    }
}

static void end(AzApp *app, const Edit *edit)
{
    az_screens_end(app, edit);
    az_catalog_refresh(&app->catalog); // A copy may have been saved among the player's own maps.
}

static void leave(AzApp *app, Edit *edit)
{
    end(app, edit);
    if (edit->exit != EXIT_RETURNS) {
        AzRequest request = {.kind = edit->exit == EXIT_QUITS ? AZ_REQUEST_QUIT : AZ_REQUEST_PLAY,
                             .path = az_editor_path(edit->editor)};
        az_screens_request(app, request);
    }
}

static void draw(AzApp *app, void *self)
{
    Edit *edit = self;
    if (!az_editor_draw(edit->editor, app->renderer, &app->failure.error)) {
        az_app_abort(app);
    }
    AzEditorRequest request = az_editor_take_request(edit->editor);
    switch (request) {
    case AZ_EDITOR_PLAY:
    case AZ_EDITOR_RECORD:
    case AZ_EDITOR_WATCH:
        begin_trial(app, edit, request);
        break;
    case AZ_EDITOR_LEAVE:
        leave(app, edit);
        break;
    case AZ_EDITOR_QUIT:
        app->quit = true;
        break;
    case AZ_EDITOR_NO_REQUEST:
        break;
    }
}

static AzPhrase title(const AzApp *app, const void *self)
{
    const AzEditor *editor = ((const Edit *)self)->editor;
    const char *state = az_editor_is_unsaved(editor) ? "unsaved" : "editing";
    return az_phrase(az_word(&app->words, "window", state), az_path_name(az_editor_path(editor)));
}

// Keys are let go while the editor has them, so the controls would think them still held.
static void forget_input(AzApp *app)
{
    app->input.controls = (AzControls){0};
    app->input.queue.count = 0;
}

static void resume(AzApp *app, void *self)
{
    Edit *edit = self;
    forget_input(app);
    az_editor_end_trial(edit->editor, edit->trial.recorded ? AZ_TRIAL_RECORDED : AZ_TRIAL_PLAYED);
    if (edit->refused_to_close) {
        az_editor_may_close(edit->editor); // It says why again, over its news of the trial.
    }
}

// Every request ends a trial. Those that lead out of the editor then wait on its unsaved work.
static bool answer(AzApp *app, void *self, const AzRequest *request)
{
    Edit *edit = self;
    az_screens_end_above(app, edit);
    if (request->kind == AZ_REQUEST_EDIT) {
        return true;
    }
    if (request->kind == AZ_REQUEST_QUIT) {
        return !az_editor_may_quit(edit->editor);
    }
    if (!az_editor_may_close(edit->editor)) {
        edit->refused_to_close = true;
        return true;
    }
    end(app, edit);
    return false;
}

static void release(AzApp *app, void *self)
{
    (void)app;
    az_editor_destroy(((Edit *)self)->editor);
}

static const AzScreenType TYPE = {
    .raw_input = true,
    .intercept = intercept,
    .touch = touch,
    .advance = advance,
    .draw = draw,
    .notice_bottom = notice_bottom,
    .title = title,
    .answer = answer,
    .resume = resume,
    .close = release,
};

// NULL on failure.
static Edit *open_screen(AzApp *app, const void *parent, const char *path, const AzGame *game,
                         AzError *error)
{
    AzEditorDesc desc = {.path = path,
                         .assets = app->data->assets,
                         .shaders = app->data->shaders,
                         .user_folder = app->user_folder,
                         .own_maps = app->catalog.own_folder,
                         .ui = &app->ui};
    AzEditor *editor = az_editor_create(&desc, error);
    if (!editor) {
        return NULL;
    }
    if (game) {
        az_editor_look_from(editor, game);
    }
    az_screens_end_above(app, parent);
    Edit *edit = az_screens_push(app, &TYPE, sizeof *edit);
    *edit = (Edit){.editor = editor, .exit = game ? EXIT_PLAYS : EXIT_QUITS};
    forget_input(app);
    return edit;
}

bool az_edit_screen_open(AzApp *app, const void *parent, const char *path, const AzGame *game,
                         AzError *error)
{
    return open_screen(app, parent, path, game, error) != NULL;
}

bool az_edit_screen_open_from_menu(AzApp *app, const void *parent, const char *path, AzError *error)
{
    Edit *edit = open_screen(app, parent, path, NULL, error);
    if (edit) {
        edit->exit = EXIT_RETURNS;
    }
    return edit != NULL;
}

AzEditor *az_edit_screen_editor(const AzApp *app)
{
    AZ_EACH (const AzOpenScreen, screen, app->screens) {
        if (screen->type == &TYPE) {
            return ((const Edit *)screen->self)->editor;
        }
    }
    return NULL;
}
