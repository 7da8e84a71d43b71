// What the player's devices, and the desktop, do to the game.
#include "app/app.h"

#include "app/editing.h"
#include "app/level.h"

// While the controls page waits for one, a key or a button goes to it and nowhere else.
static bool rebind(AzApp *app, const SDL_Event *event)
{
    bool key = event->type == SDL_KEYDOWN && !event->key.repeat;
    bool button = event->type == SDL_CONTROLLERBUTTONDOWN;
    if (app->rebinding == AZ_ACTION_COUNT ||
        !(key || button || event->type == SDL_MOUSEBUTTONDOWN)) {
        return false;
    }
    SDL_Scancode code = key ? event->key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    bool reserved =
        code == SDL_SCANCODE_ESCAPE || (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12);
    if (code != SDL_SCANCODE_UNKNOWN && !reserved) {
        az_bindings_set_key(&app->settings.bindings, app->rebinding, code);
    } else if (button) {
        az_bindings_set_button(&app->settings.bindings, app->rebinding,
                               (SDL_GameControllerButton)event->cbutton.button);
    }
    app->settings_unsaved = true;
    app->rebinding = AZ_ACTION_COUNT;
    app->session.controls = (AzControls){0}; // What is held may now mean something else.
    return true;
}

static void handle_desktop(AzApp *app, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        az_editing_quit(app);
    } else if (event->type == SDL_DROPFILE) {
        az_level_enter(app, event->drop.file);
        SDL_free(event->drop.file);
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameControllerOpen(event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        if (app->ui.device == AZ_GAMEPAD && app->page == AZ_PAGE_PLAY) {
            az_app_turn_to(app, AZ_PAGE_PAUSE);
        }
        app->ui.device = AZ_KEYBOARD;
    } else if (event->type == SDL_WINDOWEVENT) {
        Uint8 what = event->window.event;
        app->away |= what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED;
        app->away &= what != SDL_WINDOWEVENT_FOCUS_GAINED;
    } else if (event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_F11 &&
               !event->key.repeat) {
        az_settings_step(&app->settings, AZ_SETTING_FULLSCREEN, 1, true);
        app->settings_unsaved = true;
    }
}

static void follow_pointer(AzApp *app, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        app->ui.pointer = (AzVec2){event->motion.x, event->motion.y};
        app->ui.pointer_moved = true;
        app->pointer_moved_at = app->seconds;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        app->ui.pointer = (AzVec2){event->button.x, event->button.y};
        app->pointer_moved_at = app->seconds;
    }
}

void az_app_handle(AzApp *app, const SDL_Event *event)
{
    if (rebind(app, event)) {
        return;
    }
    handle_desktop(app, event);
    // A key or a click shows that the player is here, even if the desktop never says so.
    app->away &= event->type != SDL_KEYDOWN && event->type != SDL_MOUSEBUTTONDOWN;
    if (app->page == AZ_PAGE_EDIT) {
        az_editor_handle(app->editor, event);
        return;
    }
    follow_pointer(app, event);
    AzGesture gesture = az_controls_handle(&app->session.controls, &app->settings, event);
    app->ui.device = gesture.has_device ? gesture.device : app->ui.device;
    if (app->page == AZ_PAGE_PLAY && az_level_handle(app, event, gesture.action)) {
        return;
    }
    // A key that is still held from walking must not run through the menu that follows a win.
    bool held_over = app->page == AZ_PAGE_PLAY && event->type == SDL_KEYDOWN && event->key.repeat;
    if (gesture.nudge != AZ_NUDGE_NONE && !held_over) {
        AZ_PUSH(app->nudges, (AzQueuedNudge){gesture.nudge, app->ui.pointer});
    }
}
