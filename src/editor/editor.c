#include "editor/editor.h"

#include "base/system.h"
#include "editor/fields.h"
#include "editor/filing.h"
#include "editor/flight.h"
#include "editor/input.h"
#include "editor/overlay.h"
#include "editor/panels.h"
#include "editor/questions.h"
#include "game/reload.h"
#include "game/replay_file.h"
#include "map/map.h"
#include "objects/registry.h"

#define MESSAGE_SECONDS 7
#define STEPS_ASIDE 8
#define STEP_ASIDE 0.6

static void describe_failure(const AzOpenMap *work, AzError *error)
{
    const AzFinding *first = work->errors.items;
    if (first->line > 0) {
        az_fail(error, "%s:%d: %s", work->source.path, first->line, first->message);
    } else {
        az_fail(error, "%s: %s", work->source.path, first->message);
    }
}

AzEditor *az_editor_create(const AzEditorDesc *desc, AzError *error)
{
    AzEditor *editor = az_allocate(1, sizeof *editor);
    *editor = (AzEditor){
        .ui = desc->ui,
        .own_maps = desc->own_maps,
        .user_folder = desc->user_folder ? az_text_copy(desc->user_folder) : NULL,
        .zoom = 1,
        .snaps = true,
        .options = {[AZ_OPTION_TYPE] = az_object_make(&az_key_type).type,
                    [AZ_OPTION_SIDES] = 4,
                    [AZ_OPTION_CURVATURE] = -4},
        .typing = AZ_NONE,
        .known_stamp = az_system_stamp(desc->path),
    };
    if (!az_open_map_open(&editor->work, desc->path, desc->assets, desc->user_folder)) {
        describe_failure(&editor->work, error);
        az_editor_destroy(editor);
        return NULL;
    }
    editor->sheltered_revision = editor->work.revision;
    editor->sheltered = az_map_file_sheltered(&editor->work.source);
    editor->question = editor->sheltered ? AZ_ASK_RECOVER : AZ_ASK_NOTHING;
    return editor;
}

void az_editor_destroy(AzEditor *editor)
{
    if (!editor) {
        return;
    }
    if (editor->work.game) {
        az_open_map_end_gesture(&editor->work);
        az_editor_shelter(editor);
    }
    SDL_StopTextInput();
    az_open_map_close(&editor->work);
    az_scene_release(&editor->scene);
    az_pictures_destroy(&editor->pictures);
    az_gui_release(&editor->highlights);
    az_form_release(&editor->form);
    AZ_RELEASE(editor->entry.text);
    AZ_RELEASE(editor->events);
    free(editor->sheltered);
    free(editor->record_path);
    free(editor->user_folder);
    free(editor);
}

void az_editor_say(AzEditor *editor, const char *word, const char *value, bool bad)
{
    editor->message = az_phrase(az_word(editor->ui->words, "says", word), value);
    editor->message_is_bad = bad;
    editor->message_until = editor->seconds + MESSAGE_SECONDS;
}

void az_editor_select(AzEditor *editor, AzItem thing)
{
    if (!az_item_is(thing, editor->selected)) {
        editor->scroll = editor->tool == AZ_TOOL_SELECT ? 0 : editor->scroll;
        editor->refused_steps = 0;
    }
    editor->selected = az_item_value(&editor->work.document, thing) ? thing : (AzItem){0};
    az_editor_stop_typing(editor);
    az_form_fill(&editor->form, &editor->work.document, az_editor_level(editor), editor->selected);
}

void az_editor_jump(AzEditor *editor, AzItem thing)
{
    const AzWorld *world = &az_editor_level(editor)->world;
    AzPose pose = editor->work.eye;
    az_item_pose(&editor->work.document, az_editor_level(editor), thing, &pose);
    editor->work.eye = pose;
    // From inside a pillar there is nothing to see, so it spirals out.
    for (int i = 1;
         i <= STEPS_ASIDE && az_is_in_pillar(world, editor->work.eye, 2 * STEPS_ASIDE * STEP_ASIDE);
         i++) {
        editor->work.eye = pose;
        az_walk_by(world, &editor->work.eye, az_scale2(az_bearing(-100 * i), STEP_ASIDE * i), 0);
    }
    editor->clicks.seen_at = (AzVec2){0, 0};
}

bool az_editor_finish(AzEditor *editor, AzEdit *edit, bool select)
{
    bool taken = az_open_map_finish(&editor->work, edit);
    editor->message_until = 0;
    if (!taken) {
        az_editor_say(editor, "refused", editor->work.errors.items[0].message, true);
    } else if (edit->aside) {
        az_editor_say(editor, edit->aside, "", false);
    }
    editor->selected = taken && select ? edit->made : editor->selected;
    az_editor_refresh(editor);
    return taken;
}

// The editor's own game never runs, so its stone can simply be made paint.
static void thin_walls(AzWorld *world)
{
    AZ_EACH (AzFace, face, world->faces) {
        if (face->wall && face->blocks & AZ_BLOCKS_SIGHT && face->pillar == AZ_NONE &&
            !face->inside_pillar) {
            face->blocks &= ~(unsigned)AZ_BLOCKS_SIGHT;
            face->paint = face->owner == AZ_NONE ? AZ_INK : face->paint;
        }
    }
}

static void renew_pictures(AzEditor *editor)
{
    const AzLevel *level = az_editor_level(editor);
    uint64_t stamp = az_pictures_stamp(level);
    AzError error;
    if (!editor->pictures.texture || stamp != editor->pictures_stamp) {
        editor->pictures_stamp = stamp;
        az_pictures_destroy(&editor->pictures);
        if (!az_pictures_create(&editor->pictures, level, false, &error)) {
            az_editor_say(editor, "plainly", error.message, true);
        }
    }
}

static void build_scene(AzEditor *editor)
{
    AzView view = {
        .radius = az_min(az_editor_level(editor)->view_radius / editor->zoom, AZ_MAX_VIEW_RADIUS),
        .eye = &editor->work.eye,
        .extra = &editor->highlights};
    az_layout_view(&view, editor->ui->screen, az_editor_layout(editor->ui).world);
    az_scene_build(&editor->scene, editor->work.game, &view);
}

void az_editor_refresh(AzEditor *editor)
{
    if (editor->shown_revision != editor->work.revision) {
        editor->shown_revision = editor->work.revision;
        if (editor->sees_through) {
            thin_walls(&editor->work.game->level->world);
        }
        az_scene_release(&editor->scene);
        az_gui_clear(&editor->highlights);
        renew_pictures(editor);
        az_editor_select(editor, editor->selected);
        editor->clicks = (AzClicks){0};
        build_scene(editor);
    }
    editor->aim = az_aim(&az_editor_level(editor)->world, &editor->scene.view, editor->ui->pointer,
                         editor->drag.moving ? 0 : AZ_BLOCKS_SIGHT);
}

void az_editor_handle(AzEditor *editor, const SDL_Event *event)
{
    SDL_Event *last =
        editor->events.count > 0 ? &editor->events.items[editor->events.count - 1] : NULL;
    if (event->type == SDL_MOUSEMOTION && last && last->type == SDL_MOUSEMOTION) {
        *last = *event;
    } else if (event->type >= SDL_KEYDOWN && event->type <= SDL_MOUSEWHEEL) {
        AZ_PUSH(editor->events, *event);
    }
}

bool az_editor_advance(AzEditor *editor, double seconds)
{
    editor->seconds += seconds;
    az_editor_fly(editor, seconds);
    return az_editor_watch_file(editor) || editor->events.count > 0;
}

bool az_editor_draw(AzEditor *editor, AzRenderer *renderer, AzError *error)
{
    az_editor_refresh(editor);
    az_editor_take_events(editor);
    az_editor_refresh(editor);
    az_editor_highlight(editor);
    build_scene(editor);
    bool drawn = az_renderer_draw(renderer, &editor->scene, &editor->pictures, error);
    az_draw_bezel(editor->ui->canvas, &editor->scene.view);
    az_editor_label(editor);

    // What lies under a question or the help takes no clicks.
    AzNudge nudge = editor->ui->nudge;
    bool covered = editor->question != AZ_ASK_NOTHING || editor->shows_help;
    editor->ui->nudge = covered ? AZ_NUDGE_NONE : nudge;
    az_editor_draw_panels(editor);
    if (covered) {
        editor->ui->nudge = nudge;
        az_editor_draw_question(editor);
    }
    az_editor_shelter(editor);
    return drawn;
}

AzEditorRequest az_editor_take_request(AzEditor *editor)
{
    AzEditorRequest request = (AzEditorRequest)editor->wish;
    editor->wish = AZ_WISH_NOTHING;
    return request;
}

bool az_editor_may_quit(AzEditor *editor)
{
    az_editor_ask_to(editor, AZ_WISH_QUIT);
    return editor->wish == AZ_WISH_QUIT;
}

bool az_editor_may_close(AzEditor *editor)
{
    if (az_editor_is_unsaved(editor)) {
        az_editor_say(editor, "saveFirst", "", true);
        return false;
    }
    return true;
}

static bool may_record_over(const char *path)
{
    AzReplay replay = {0};
    AzReport report = {0};
    bool may = az_system_kind_of(path) != AZ_PATH_FILE || az_replay_load(&replay, path, &report);
    az_report_release(&report);
    AZ_RELEASE(replay);
    return may;
}

bool az_editor_begin_trial(AzEditor *editor, bool record, AzEditorTrial *trial)
{
    char *path = record ? az_solution_path(az_editor_path(editor)) : NULL;
    if (path && !may_record_over(path)) {
        AzError error;
        az_fail(&error, "%s is not a replay, so a recording will not replace it", path);
        az_editor_say(editor, "plainly", error.message, true);
        free(path);
        return false;
    }
    AzLevel *level = az_open_map_level(&editor->work);
    if (!level) {
        az_editor_say(editor, "unplayable", "", true);
        free(path);
        return false;
    }
    free(editor->record_path);
    editor->record_path = path;
    const AzPose *start = &level->objects.items[level->eye].pose;
    *trial = (AzEditorTrial){
        .level = level,
        .record_path = path,
        .moves_player = !record && !az_relate(&level->world, &editor->work.eye, start, 1e-6).found,
        .start = editor->work.eye};
    return true;
}

void az_editor_end_trial(AzEditor *editor, AzTrialOutcome outcome)
{
    if (outcome == AZ_TRIAL_UNPLAYABLE) {
        az_editor_say(editor, "unplayable", "", true);
    } else if (editor->record_path && outcome == AZ_TRIAL_RECORDED) {
        az_editor_say(editor, "recorded", editor->record_path, false);
    } else if (editor->record_path) {
        az_editor_say(editor, "notRecorded", "", true);
    }
    free(editor->record_path);
    editor->record_path = NULL;
}

void az_editor_look_from(AzEditor *editor, const AzGame *game)
{
    AzPose eye = az_stage_object(&game->stage, game->stage.state.eye)->pose;
    if (az_carry_pose(az_editor_level(editor), game->level, &eye)) {
        editor->work.eye = eye;
    }
}

const char *az_editor_path(const AzEditor *editor)
{
    return editor->work.source.path;
}

bool az_editor_is_unsaved(const AzEditor *editor)
{
    return az_open_map_is_unsaved(&editor->work);
}
