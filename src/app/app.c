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

static void follow_focus(AzClock *clock, Uint8 change)
{
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_MINIMIZED) {
        clock->away = true;
    } else if (change == SDL_WINDOWEVENT_FOCUS_GAINED) {
        clock->away = false;
    }
}

// What an event does whichever screen is open.
static void handle_everywhere(AzApp *app, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_QUIT});
        break;
    case SDL_DROPFILE:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_PLAY, .path = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        app->ui.device = AZ_KEYBOARD;
        break;
    case SDL_WINDOWEVENT:
        follow_focus(&app->clock, event->window.event);
        if (app->clock.away) {
            az_fingers_forget(&app->input.fingers);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_MOUSEBUTTONDOWN:
        app->clock.away = false; // The player is here, even if the desktop never says so.
        break;
    default:
        break;
    }
    if (az_pressed_key(event) == SDL_SCANCODE_F11) {
        app->settings.fullscreen = !app->settings.fullscreen;
        az_profile_save_settings(app);
    }
    if (az_pressed_key(event) == AZ_PAGE_KEY ||
        (event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button == AZ_PAGE_BUTTON)) {
        app->ui.page++;
    }
}

static void follow_pointer(AzApp *app, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        app->ui.pointer = (AzVec2){event->motion.x, event->motion.y};
        app->ui.pointer_moved = true;
        app->input.pointer_moved_at = app->clock.seconds;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        app->ui.pointer = (AzVec2){event->button.x, event->button.y};
        app->input.pointer_moved_at = app->clock.seconds;
    }
}

// Turns an event into an action for the screen, or else into a step through its menu.
static void handle_controls(AzApp *app, AzOpenScreen screen, const SDL_Event *event)
{
    follow_pointer(app, event);
    AzEventMeaning meaning = az_controls_handle(&app->input.controls, &app->settings, event);
    if (meaning.has_device) {
        app->ui.device = meaning.device;
    }
    bool used = screen.type->handle && screen.type->handle(app, screen.self, event, meaning.action);
    if (!used && meaning.menu_step != AZ_MENU_NONE) {
        AZ_PUSH(app->input.queue,
                (AzQueuedInput){.step = meaning.menu_step, .pointer = app->ui.pointer});
    }
}

// Returns whether the gesture was on a notice, which lies over whatever else is there.
static bool touch_notice(AzApp *app, const AzGesture *gesture)
{
    if (!az_rect_contains(app->notice_place, gesture->at) || gesture->kind != AZ_GESTURE_PRESS) {
        return false;
    }
    az_notice_release(&app->notice);
    az_fingers_forget(&app->input.fingers);
    app->notice_place = (AzRect){0};
    return true;
}

// Gives a gesture to the screen, or else makes it a click in its menu or scrolls that.
static void handle_finger(AzApp *app, AzOpenScreen screen, const SDL_TouchFingerEvent *event)
{
    AzUi *ui = &app->ui;
    AzGesture gesture = az_fingers_handle(&app->input.fingers, event, ui->screen, ui->density);
    if (gesture.kind == AZ_GESTURE_NONE || touch_notice(app, &gesture)) {
        return;
    }
    ui->device = AZ_TOUCHSCREEN;
    app->clock.away = false;
    if (!screen.type->raw_input) { // What is under a finger lights up while it may be tapped.
        ui->pointer = gesture.kind == AZ_GESTURE_PRESS ? gesture.at : AZ_NOWHERE;
    }
    if (screen.type->touch && screen.type->touch(app, screen.self, &gesture)) {
        return;
    }
    az_fingers_scroll(&app->input.fingers, &gesture);
    if (gesture.kind == AZ_GESTURE_TAP) {
        AZ_PUSH(app->input.queue, (AzQueuedInput){.step = AZ_MENU_CLICK, .pointer = gesture.from});
    }
}

// A screen that reads the devices itself still has to stop being laid out for fingers.
static void note_raw_device(AzUi *ui, const SDL_Event *event)
{
    if (ui->device == AZ_TOUCHSCREEN && event->type == SDL_MOUSEMOTION) {
        ui->device = AZ_MOUSE;
    } else if (ui->device == AZ_TOUCHSCREEN && event->type == SDL_KEYDOWN) {
        ui->device = AZ_KEYBOARD;
    }
}

void az_app_handle(AzApp *app, const SDL_Event *event)
{
    az_redraw_handle(&app->redraw, event);
    AzOpenScreen top = az_screens_top(app);
    if (az_is_mouse_event_from_finger(event)) {
        return;
    }
    if (az_is_finger_event(event)) {
        handle_finger(app, top, &event->tfinger);
    } else if (!top.type->intercept || !top.type->intercept(app, top.self, event)) {
        handle_everywhere(app, event);
        top = az_screens_top(app);
        if (top.type->raw_input) {
            note_raw_device(&app->ui, event);
        } else {
            handle_controls(app, top, event);
        }
    }
    az_screens_close_ended(app);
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
    az_fingers_advance(&app->input.fingers, app->ui.screen, seconds);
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
