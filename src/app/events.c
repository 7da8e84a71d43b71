// Where each of SDL's events goes: to the whole game, to the top screen, or into its menu.
#include "app/app.h"

#include "app/profile.h"

// Returns whether the top screen has used the gesture up.
static bool offer_gesture(AzApp *app, const AzGesture *gesture)
{
    AzOpenScreen screen = az_screens_top(app);
    if (!screen.type->raw_input) { // What is under a finger lights up while it may be tapped.
        app->ui.pointer = gesture->kind == AZ_GESTURE_PRESS ? gesture->at : AZ_NOWHERE;
    }
    return screen.type->touch && screen.type->touch(app, screen.self, gesture);
}

void az_app_cancel_fingers(AzApp *app)
{
    for (int i = 0; i < AZ_MOST_FINGERS; i++) {
        AzGesture gesture = az_fingers_cancel(&app->input.fingers, i);
        if (gesture.kind != AZ_GESTURE_NONE) {
            offer_gesture(app, &gesture);
        }
    }
    az_fingers_forget(&app->input.fingers);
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
            az_app_cancel_fingers(app);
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
    az_app_cancel_fingers(app);
    app->notice_place = (AzRect){0};
    return true;
}

// Gives a gesture to the screen, or else makes it a click in its menu or scrolls that.
static void handle_finger(AzApp *app, const SDL_TouchFingerEvent *event)
{
    AzUi *ui = &app->ui;
    AzGesture gesture = az_fingers_handle(&app->input.fingers, event, ui->screen, ui->density);
    if (gesture.kind == AZ_GESTURE_NONE || touch_notice(app, &gesture)) {
        return;
    }
    ui->device = AZ_TOUCHSCREEN;
    app->clock.away = false;
    if (offer_gesture(app, &gesture)) {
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
        handle_finger(app, &event->tfinger);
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
