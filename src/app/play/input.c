#include "app/play/input.h"

#include "app/play/choices.h"
#include "objects/draw.h"

/// The card that follows a win ignores input for this many seconds.
#define WIN_PAUSE 0.35

/// The pointer aims shots for this many seconds after it has moved.
#define POINTER_SECONDS 4

/// A tap on the stick is on one of its arrows if it is this share of its width from its middle.
#define STICK_ARROWS 0.18

void az_play_follow_pointer(AzApp *app, const AzPlay *play)
{
    const AzView *view = &play->level.scene.view;
    AzVec2 from_centre = {app->ui.pointer.x - view->centre.x, view->centre.y - app->ui.pointer.y};
    bool has_moved = app->clock.seconds - app->input.pointer_moved_at < POINTER_SECONDS;
    bool aims = app->ui.device == AZ_MOUSE || (has_moved && app->ui.device != AZ_TOUCHSCREEN);
    az_controls_point(&app->input.controls, az_scale2(from_centre, 1 / az_max(view->disc, 1)),
                      aims);
}

static void act(AzApp *app, AzPlay *play, AzAction action)
{
    AzGame *game = play->level.game;
    az_tutorial_note_action(&play->tutorial, action, &game->stage);
    if (az_play_tools_act(&play->tools, app, action)) {
        return;
    }
    if (action == AZ_ACTION_PAUSE && az_session_is_watching(&play->session)) {
        az_session_stop_watching(&play->session, game);
    } else if (action == AZ_ACTION_PAUSE) {
        az_play_pause(app, play);
    } else if (action == AZ_ACTION_RESTART) {
        az_play_choose(app, play, AZ_ITEM_RESTART);
    } else if (action == AZ_ACTION_SCREENSHOT) {
        play->wants_screenshot = true;
    } else if (action == AZ_ACTION_ATLAS) {
        az_play_show_note(app, play, az_plain_phrase(az_word(&app->words, "atlas", "withheld")));
    }
}

// Returns the action that the click stands for.
static AzAction click(AzApp *app, AzPlay *play, Uint8 button)
{
    const AzGame *game = play->level.game;
    AzAction action = play->pointed;
    if (az_play_tools_hold_time(&play->tools)) {
        action = button == SDL_BUTTON_LEFT ? action : AZ_ACTION_PAUSE;
    } else if (button == SDL_BUTTON_RIGHT && az_stage_can_fire(&game->stage)) {
        action = AZ_ACTION_FIRE;
    } else if (button != SDL_BUTTON_LEFT) {
        action = AZ_ACTION_USE;
    } else if (action == AZ_NO_ACTION && !play->on_card && az_game_player(game)) {
        app->input.controls.following_pointer = true;
        az_steering_click(&play->session.steering, &app->input.controls, game,
                          az_view_offset(&play->level.scene.view, app->ui.pointer));
    }
    az_controls_click(&app->input.controls, action);
    return action;
}

static void answer_action(AzApp *app, AzPlay *play, AzAction action)
{
    act(app, play, action);
    if (!az_play_tools_hold_time(&play->tools)) {
        az_session_answer_rewind(&play->session, play->level.game);
    }
}

static bool win_card_answers(const AzApp *app, const AzPlay *play)
{
    return az_play_is_won(play) && app->clock.seconds - play->won_at >= WIN_PAUSE;
}

bool az_play_handle(AzApp *app, AzPlay *play, const SDL_Event *event, AzAction action)
{
    bool won = az_play_is_won(play);
    SDL_Scancode key = az_pressed_key(event);
    bool takes_click = play->pointed == AZ_NO_ACTION && !play->on_card;
    if (play->leaving_by != AZ_NONE ||
        az_play_tools_follow_mouse(&play->tools, app, event, takes_click)) {
        return true;
    }
    if (key == SDL_SCANCODE_F2) {
        az_play_choose(app, play, AZ_ITEM_EDIT);
        return true;
    }
    if (key == SDL_SCANCODE_F3) {
        az_play_choose(app, play, AZ_ITEM_INSPECTOR);
    } else if (key == SDL_SCANCODE_F5) {
        play->wants_reload = true;
    } else if (event->type == SDL_MOUSEBUTTONDOWN && (!won || play->pointed != AZ_NO_ACTION)) {
        action = click(app, play, event->button.button);
    }
    answer_action(app, play, action);

    // Only the card that follows a win is a menu. A key that is still held from walking must not
    // run through it.
    bool card_answers = won && win_card_answers(app, play);
    bool held_over = event->type == SDL_KEYDOWN && event->key.repeat;
    bool steers_menu =
        az_action_is_direction(action) || action == AZ_ACTION_USE || action == AZ_NO_ACTION;
    return !card_answers || held_over || !steers_menu;
}

// A tap that was on no button. Returns whether it has done anything.
static bool tap(AzApp *app, AzPlay *play, AzVec2 at)
{
    AzSteering *steering = &play->session.steering;
    const AzView *view = &play->level.scene.view;
    const AzGame *game = play->level.game;
    AzVec2 from_stick = az_subtract2(at, az_rect_middle(play->layout.stick));
    if (az_rect_contains(play->layout.atlas, at)) {
        answer_action(app, play, AZ_ACTION_ATLAS);
    } else if (az_length2(az_subtract2(at, view->centre)) < view->disc && az_game_player(game)) {
        az_steering_click(steering, &app->input.controls, game, az_view_offset(view, at));
        play->touches.swipes += steering->by_tiles ? 1 : 0;
    } else if (steering->by_tiles && az_rect_contains(play->layout.stick, at) &&
               az_length2(from_stick) > STICK_ARROWS * play->layout.stick.width) {
        az_controls_add_step(&app->input.controls, az_conjugate2(from_stick));
        play->touches.swipes++;
    } else {
        return false;
    }
    return true;
}

// The menu's button opens the menu, though its key would first close a card.
static void press_button(AzApp *app, AzPlay *play, const AzTouch *touch, AzAction action)
{
    if (action == AZ_ACTION_PAUSE &&
        az_rects_overlap(touch->place, play->layout.places.of[AZ_ACTION_PAUSE])) {
        az_play_pause(app, play);
    } else {
        answer_action(app, play, action);
    }
}

bool az_play_touch(AzApp *app, AzPlay *play, const AzGesture *gesture)
{
    if (play->leaving_by != AZ_NONE) {
        return true;
    }
    bool won = az_play_is_won(play);
    bool walks = !won && !az_play_tools_hold_time(&play->tools);
    AzTouchTargets targets = {.buttons = &play->buttons,
                              .card_buttons = &play->card_buttons,
                              .view = &play->level.scene.view,
                              .by_tiles = play->session.steering.by_tiles,
                              .scale = app->ui.scale};
    if (!walks) {
        targets.draggable = play->layout.disc;
    }
    AzAction action = az_touch_controls_follow(&play->touches, gesture, &targets);
    AzTouch touch = play->touches.items[gesture->finger];
    az_touch_controls_update(&play->touches, &app->input.fingers);
    press_button(app, play, &touch, action);
    if (touch.role == AZ_TOUCH_DRAG_VIEW && !walks) {
        az_play_tools_follow_finger(&play->tools, gesture);
    }
    if (won) {
        return touch.place.width > 0 || !win_card_answers(app, play);
    }
    bool is_free_tap = gesture->kind == AZ_GESTURE_TAP && touch.place.width == 0;
    return !is_free_tap || (walks && tap(app, play, gesture->from));
}
