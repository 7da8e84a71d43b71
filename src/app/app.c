#include "app/app.h"

#include "app/profile.h"
#include "app/screens/title.h"
#include "base/system.h"
#include "ui/hud.h"
#include "ui/menu.h"

bool az_app_open(AzApp *app, const AzData *data, const char *user_folder, AzError *error)
{
    *app = (AzApp){
        .data = data,
        .user_folder = user_folder ? az_text_copy(user_folder) : NULL,
        .renderer = az_renderer_create(data->shaders),
        .ui = {.canvas = az_canvas_create(data->shaders, data->font, error),
               .words = &app->words,
               .bindings = &app->settings.bindings,
               .screen = {1, 1},
               .density = 1},
        .input = {.pointer_moved_at = -AZ_FAR},
    };
    if (!app->ui.canvas || !az_words_open(&app->words, data->assets, error)) {
        return false;
    }
    app->widget_log_path = getenv("AZIMUTH_WIDGET_LOG");
    if (app->widget_log_path) {
        app->ui.log = &app->widget_log;
    }
    az_profile_open(app);
    az_catalog_open(&app->catalog, data->maps, user_folder);
    if (app->catalog.own_folder) {
        az_system_make_folder(app->catalog.own_folder);
    }
    az_title_screen_open(app);
    return true;
}

void az_app_close(AzApp *app)
{
    if (app->screens.count > 0) {
        az_screens_end(app, app->screens.items[0].self);
        az_screens_close_ended(app);
    }
    AZ_RELEASE(app->screens);
    AZ_RELEASE(app->input.queue);
    az_notice_release(&app->notice);
    az_widget_log_release(&app->widget_log);
    az_catalog_close(&app->catalog);
    az_progress_close(&app->progress);
    az_settings_close(&app->settings);
    az_words_close(&app->words);
    az_canvas_destroy(app->ui.canvas);
    az_renderer_destroy(app->renderer);
    free(app->user_folder);
}

static uint64_t hash_layout(const AzApp *app)
{
    AzHash hash = {0};
    AZ_HASH(&hash, app->ui.screen.width, app->ui.screen.height, app->screens.count,
            az_notice_text(&app->notice, app->clock.seconds) ? app->notice.until : 0);
    return hash.value;
}

bool az_app_advance(AzApp *app, double seconds)
{
    app->clock.seconds += seconds;
    if (app->ui.screen.width != app->input.fingers.screen_width) {
        az_app_cancel_fingers(app); // What was under them has moved.
    }
    az_fingers_advance(&app->input.fingers, seconds);
    AzOpenScreen base = az_screens_base(app);
    bool changed = base.type->advance && base.type->advance(app, base.self, seconds);
    az_screens_close_ended(app);
    changed |= az_has_changed(&app->layout_hash, hash_layout(app));
    if (changed || app->input.queue.count > 0) {
        az_redraw_until_still(&app->redraw);
    }
    return az_redraw_advance(&app->redraw, seconds, app->clock.away);
}

// A level's errors stay in view until they are mended, and come before any notice.
static void draw_problem(AzApp *app, AzOpenScreen base)
{
    const char *text = base.type->level ? base.type->level(base.self)->problem : NULL;
    const char *notice = az_notice_text(&app->notice, app->clock.seconds);
    app->notice_place = (AzRect){0};
    AzUi ui = app->ui;
    if (base.type->notice_bottom) {
        ui.screen.height = (int)base.type->notice_bottom(base.self);
    }
    if (text) {
        az_hud_draw_problem(&ui, text);
    } else if (notice && app->notice.is_news) {
        az_menu_draw_news(&ui, notice);
    } else if (notice) {
        app->notice_place = az_hud_draw_problem(&ui, notice);
    }
}

static void draw_screens(AzApp *app)
{
    AzUi *ui = &app->ui;
    AzOpenScreen top = az_screens_top(app);
    AzOpenScreen base = az_screens_base(app);
    az_renderer_clear(ui->screen.width, ui->screen.height, false);
    if (top.type->overlay && base.type->draw_backdrop) {
        base.type->draw_backdrop(app, base.self);
    }
    top.type->draw(app, top.self);
    draw_problem(app, base);
    az_canvas_flush(ui->canvas, ui->screen.width, ui->screen.height);
}

static void update_audio(AzApp *app)
{
    AzAudioState *audio = &app->audio;
    *audio = (AzAudioState){.curvature =
                                audio->curvature}; // A screen with no world keeps the last drone.
    AzOpenScreen base = az_screens_base(app);
    if (base.type->add_sounds) {
        base.type->add_sounds(app, base.self);
    }
    if (app->ui.stepped) {
        audio->cues |= 1U << AZ_CUE_MOVE;
    }
    if (app->ui.chose) {
        audio->cues |= 1U << AZ_CUE_ACCEPT;
    }
    if (!app->clock.away) {
        audio->music = app->settings.music / 100.0;
        audio->effects = app->settings.effects / 100.0;
    }
}

// The layout follows the device, but never changes under a tap or a click. A phone keeps the one
// for fingers, as the other would be too small to read there.
static void choose_layout(AzApp *app)
{
    AzUi *ui = &app->ui;
    AzAppInput *input = &app->input;
    if (input->queue.count == 0 && !az_fingers_may_tap(&input->fingers)) {
        input->for_fingers = ui->device == AZ_TOUCHSCREEN ||
                             (input->for_fingers && az_layout_is_phone(ui->screen, ui->density));
    }
    ui->screen.for_fingers = input->for_fingers;
    double preference = app->settings.interface_size / 100.0;
    ui->scale = input->for_fingers ? az_layout_finger_scale(ui->screen, ui->density, preference)
                                   : az_layout_scale(ui->screen, preference);
}

void az_app_draw(AzApp *app)
{
    AzUi *ui = &app->ui;
    AzFingers *fingers = &app->input.fingers;
    choose_layout(app);
    ui->stepped = ui->chose = ui->scrolled = false;
    ui->drag_from = fingers->scroll_from;
    ui->dragged = fingers->scrolled;
    fingers->scrolled = (AzVec2){0, 0};
    if (ui->log) {
        az_widget_log_clear(ui->log);
    }
    if (app->input.queue.count > 0) {
        // The step is answered with the pointer where it was at the time.
        AzQueuedInput input = app->input.queue.items[0];
        AZ_ERASE(app->input.queue, 0, 1);
        AzVec2 pointer = ui->pointer;
        ui->menu_step = input.step;
        ui->pointer = input.pointer;
        draw_screens(app);
        ui->pointer = pointer;
    } else {
        draw_screens(app);
    }
    if (ui->menu_step == AZ_MENU_CLICK && ui->device == AZ_TOUCHSCREEN) {
        ui->page++; // A tap on no button turns the page.
    }
    if (!ui->scrolled) {
        fingers->flick = (AzVec2){0, 0};
    }
    ui->menu_step = AZ_MENU_NONE;
    ui->pointer_moved = false;
    if (app->widget_log_path &&
        !az_widget_log_write(&app->widget_log, app->widget_log_path, &app->failure.error)) {
        az_app_abort(app);
    }
    az_screens_close_ended(app);
    update_audio(app);
}

AzPhrase az_app_title(const AzApp *app)
{
    AzOpenScreen top = az_screens_top(app);
    return top.type->title ? top.type->title(app, top.self) : (AzPhrase){"Azimuth"};
}
