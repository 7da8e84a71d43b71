#include "app/play/input.h"

#include "app/play/choices.h"
#include "objects/draw.h"

/// The card that follows a win ignores input for this many seconds.
#define WIN_PAUSE 0.35

/// The pointer aims shots for this many seconds after it has moved.
#define POINTER_SECONDS 4

void az_play_follow_pointer(AzApp *app, const AzPlay *play)
{
    const AzView *view = &play->level.scene.view;
    AzVec2 from_centre = {app->ui.pointer.x - view->centre.x, view->centre.y - app->ui.pointer.y};
    bool aims = app->ui.device == AZ_MOUSE ||
                app->clock.seconds - app->input.pointer_moved_at < POINTER_SECONDS;
    az_controls_point(&app->input.controls, az_scale2(from_centre, 1 / az_max(view->disc, 1)),
                      aims);
}

static void act(AzApp *app, AzPlay *play, AzAction action)
{
    AzGame *game = play->level.game;
    az_teaching_note_action(&play->teaching, action, &game->stage);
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
        az_play_show_note(app, play, az_phrase("{}", az_word(&app->words, "atlas", "withheld")));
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
        az_steering_click(&play->session.steering, &app->input.controls, game,
                          az_view_offset(&play->level.scene.view, app->ui.pointer));
    }
    az_controls_click(&app->input.controls, action);
    return action;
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
    act(app, play, action);
    if (!az_play_tools_hold_time(&play->tools)) {
        az_session_answer_rewind(&play->session, play->level.game);
    }

    // Only the card that follows a win is a menu. A key that is still held from walking must not
    // run through it.
    bool card_answers = won && app->clock.seconds - play->won_at >= WIN_PAUSE;
    bool held_over = event->type == SDL_KEYDOWN && event->key.repeat;
    bool steers_menu = action <= AZ_ACTION_USE || action == AZ_NO_ACTION;
    return !card_answers || held_over || !steers_menu;
}
