#include "editor/editor.h"

#include "editor/help.h"
#include "editor/input.h"
#include "editor/layout.h"
#include "editor/panels.h"
#include "editor/touch.h"
#include "editor/world_labels.h"
#include "game/reload.h"

/// A camera that is this near the player's start, in its own units, has not been moved from there.
#define SAME_PLACE 1e-6

struct AzEditor {
    AzWorkspace workspace;
    AzToolbox toolbox;
    AzSaving saving;
    AzEventQueue events;
    AzEditorTouch touch;
    double seconds;    ///< Since it was opened.
    char *record_path; ///< Of the trial that is being played, or NULL.
    AzReplay watched;  ///< A copy of the solver's answer, which a trial may play.
};

AzEditor *az_editor_create(const AzEditorDesc *desc, AzError *error)
{
    AzEditor *editor = az_allocate(1, sizeof *editor);
    az_toolbox_open(&editor->toolbox);
    az_saving_open(&editor->saving, desc);
    if (!az_workspace_open(&editor->workspace, desc)) {
        az_fail(error, "%s: %s", desc->path, editor->workspace.map.errors.items[0].message);
        az_editor_destroy(editor);
        return NULL;
    }
    az_saving_offer_recovery(&editor->saving, &editor->workspace);
    return editor;
}

void az_editor_destroy(AzEditor *editor)
{
    if (!editor) {
        return;
    }
    az_toolbox_release_button(&editor->toolbox, &editor->workspace);
    az_toolbox_close(&editor->toolbox);
    az_saving_close(&editor->saving, &editor->workspace);
    az_workspace_close(&editor->workspace);
    AZ_RELEASE(editor->events);
    AZ_RELEASE(editor->watched);
    free(editor->record_path);
    free(editor);
}

void az_editor_handle(AzEditor *editor, const SDL_Event *event)
{
    az_event_queue_add(&editor->events, event);
}

bool az_editor_touch(AzEditor *editor, const AzGesture *gesture)
{
    return az_editor_touch_follow(&editor->touch, gesture, &editor->workspace, &editor->events);
}

bool az_editor_advance(AzEditor *editor, double seconds)
{
    AzWorkspace *workspace = &editor->workspace;
    editor->seconds += seconds;
    az_atlas_view_advance(workspace->atlas.view, seconds);
    bool status_changed = az_status_advance(&workspace->status, seconds);
    bool has_world = !az_open_map_is_broken(&workspace->map);
    if (has_world &&
        az_camera_fly(&workspace->camera, &workspace->map, workspace->viewport.scene.view.radius,
                      workspace->cursor.offset, workspace->shift_held, seconds)) {
        az_toolbox_drag(&editor->toolbox, workspace);
    }
    // Nothing may change under a drag, or under a question about the file.
    bool busy = editor->toolbox.button_held || az_dialog_is_question(&workspace->dialog);
    bool map_changed = !busy && az_saving_follow_file(&editor->saving, workspace, editor->seconds);
    bool pictures_changed =
        has_world && az_viewport_follow_pictures(&workspace->viewport, &workspace->map,
                                                 &workspace->status, editor->seconds);
    bool verdict_changed = az_solver_advance(&workspace->solver, &workspace->map, seconds);
    return map_changed || pictures_changed || verdict_changed || status_changed ||
           workspace->swatches.has_painted || editor->events.count > 0;
}

static bool draw_atlas(AzWorkspace *workspace, AzError *error)
{
    const AzUi *ui = workspace->ui;
    AzRect area = az_editor_layout(ui).world;
    az_widget_log_add(ui->log, "atlas", area);
    bool drawn = az_atlas_pane_draw(&workspace->atlas, &workspace->map, &workspace->viewport,
                                    ui->canvas, area, error);
    az_draw_camera_on_atlas(workspace, area);
    return drawn;
}

// A click on an atlas that is out of date waits until that has been drawn again.
static bool awaits_atlas(const AzWorkspace *workspace)
{
    return workspace->atlas.is_shown && !workspace->atlas.is_drawn &&
           !az_open_map_is_broken(&workspace->map);
}

static bool draw_world(AzEditor *editor, AzRenderer *renderer, AzPreview *preview, AzError *error)
{
    AzWorkspace *workspace = &editor->workspace;
    AzViewport *viewport = &workspace->viewport;
    az_toolbox_preview(&editor->toolbox, workspace, preview);
    az_workspace_build_scene(workspace);
    if (workspace->atlas.is_shown) {
        return draw_atlas(workspace, error);
    }
    bool drawn = az_renderer_draw(renderer, &viewport->scene, &viewport->pictures, error);
    const AzView *view = &viewport->scene.view;
    az_draw_bezel(workspace->ui->canvas, view);
    az_widget_log_add(workspace->ui->log, "disc",
                      (AzRect){view->centre.x - view->disc, view->centre.y - view->disc,
                               2 * view->disc, 2 * view->disc});
    az_draw_world_labels(workspace, az_toolbox_tool(&editor->toolbox)->labels_patches);
    return drawn;
}

static void draw_interface(AzEditor *editor, const AzPreview *preview)
{
    AzWorkspace *workspace = &editor->workspace;
    AzUi *ui = workspace->ui;
    // The keyboard on the screen covers all else, which then gets only its Enter and its Esc.
    if (az_editor_touch_is_typing(workspace) &&
        (ui->menu_step == AZ_MENU_NONE || ui->menu_step == AZ_MENU_CLICK)) {
        az_editor_touch_run_keys(&editor->touch, workspace, &editor->events);
        return;
    }
    az_editor_touch_scroll(&editor->touch, workspace, &editor->toolbox);
    if (workspace->dialog.kind == AZ_DIALOG_NONE) {
        const AzEditorCommand *command = az_draw_panels(workspace, &editor->toolbox, preview);
        if (command) {
            az_editor_command_run(command, (AzCommandTarget){workspace, &editor->saving});
        }
        return;
    }
    // What lies under a dialog takes no clicks.
    AzMenuStep menu_step = ui->menu_step;
    ui->menu_step = AZ_MENU_NONE;
    az_draw_panels(workspace, &editor->toolbox, preview);
    ui->menu_step = menu_step;
    if (workspace->dialog.kind == AZ_DIALOG_HELP) {
        az_draw_help(workspace);
    } else {
        az_saving_answer(&editor->saving, workspace, az_dialog_ask(&workspace->dialog, ui));
    }
}

bool az_editor_draw(AzEditor *editor, AzRenderer *renderer, AzError *error)
{
    AzWorkspace *workspace = &editor->workspace;
    az_toolbox_refresh(&editor->toolbox, workspace);
    if (!awaits_atlas(workspace)) {
        az_event_queue_answer(&editor->events, workspace, &editor->toolbox, &editor->saving);
    }
    az_toolbox_refresh(&editor->toolbox, workspace);
    AzPreview preview = {0};
    bool drawn =
        az_open_map_is_broken(&workspace->map) || draw_world(editor, renderer, &preview, error);
    az_swatches_begin_frame(&workspace->swatches, renderer, &workspace->map, workspace->ui->screen);
    draw_interface(editor, &preview);
    az_saving_autosave(&editor->saving, workspace);
    return drawn;
}

double az_editor_help_line_top(const AzEditor *editor)
{
    return az_editor_layout(editor->workspace.ui).status.y;
}

AzEditorRequest az_editor_take_request(AzEditor *editor)
{
    AzEditorRequest request = editor->workspace.request;
    editor->workspace.request = AZ_EDITOR_NO_REQUEST;
    return request;
}

bool az_editor_may_quit(AzEditor *editor)
{
    az_toolbox_release_button(&editor->toolbox, &editor->workspace);
    az_saving_ask_before(&editor->saving, &editor->workspace, AZ_EDITOR_QUIT);
    return editor->workspace.request == AZ_EDITOR_QUIT;
}

bool az_editor_may_close(AzEditor *editor)
{
    if (az_workspace_has_unsaved_work(&editor->workspace)) {
        az_status_warn(&editor->workspace.status, "saveFirst", "");
        return false;
    }
    return true;
}

bool az_editor_begin_trial(AzEditor *editor, AzEditorRequest request, AzEditorTrial *trial)
{
    bool record = request == AZ_EDITOR_RECORD;
    AzWorkspace *workspace = &editor->workspace;
    const AzOpenMap *map = &workspace->map;
    AzError error;
    char *record_path = record ? az_recording_path(map, &error) : NULL;
    if (record && !record_path) {
        az_status_report(&workspace->status, &error);
        return false;
    }
    AzLevel *level = az_open_map_load_level(map);
    if (!level) {
        az_status_warn(&workspace->status, "unplayable", "");
        free(record_path);
        return false;
    }
    free(editor->record_path);
    editor->record_path = record_path;
    const AzPose *start = &level->objects.items[level->eye].pose;
    AZ_ASSIGN(editor->watched, workspace->solver.answer.replay);
    *trial = (AzEditorTrial){
        .level = level,
        .record_path = record_path,
        .replay = request == AZ_EDITOR_WATCH ? &editor->watched : NULL,
        .moves_player = request == AZ_EDITOR_PLAY &&
                        !az_relate(&level->world, &map->eye, start, SAME_PLACE).found,
        .start = map->eye,
    };
    return true;
}

void az_editor_end_trial(AzEditor *editor, AzTrialOutcome outcome)
{
    AzWorkspace *workspace = &editor->workspace;
    if (outcome == AZ_TRIAL_UNPLAYABLE) {
        az_status_warn(&workspace->status, "unplayable", "");
    } else if (editor->record_path && outcome != AZ_TRIAL_RECORDED) {
        az_status_warn(&workspace->status, "notRecorded", "");
    } else if (editor->record_path) {
        az_recording_announce(&workspace->map, editor->record_path, &workspace->status);
    }
    workspace->shift_held = false; // Shift may have been let go meanwhile.
    free(editor->record_path);
    editor->record_path = NULL;
}

void az_editor_look_from(AzEditor *editor, const AzGame *game)
{
    AzPose eye = az_stage_object(&game->stage, game->stage.state.eye)->pose;
    if (!az_open_map_is_broken(&editor->workspace.map) &&
        az_reload_pose(az_workspace_level(&editor->workspace), game->level, &eye)) {
        editor->workspace.map.eye = eye;
    }
}

const char *az_editor_path(const AzEditor *editor)
{
    return editor->workspace.map.file.path;
}

bool az_editor_is_unsaved(const AzEditor *editor)
{
    return az_open_map_is_unsaved(&editor->workspace.map);
}

const AzWorkspace *az_editor_workspace(const AzEditor *editor)
{
    return &editor->workspace;
}
