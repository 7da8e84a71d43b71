#include "app/play/touch_hud.h"

#include "ui/touch_buttons.h"

static void add_button(AzPlay *play, AzCards *cards, AzTouchButton button)
{
    const AzUi *ui = cards->ui;
    AzRect place = play->layout.places.of[button.action];
    if (az_rects_overlap(place, cards->last_card)) {
        return;
    }
    const AzTouch *touch = az_touch_on(&play->touches, button.action);
    button.pressed = touch && az_rects_overlap(touch->place, place);
    button.tilt = touch ? touch->tilt : (AzVec2){0, 0};
    if (!button.label) {
        button.label = az_word(ui->words, "action", az_action_name(button.action));
    }
    az_touch_button_draw(ui, &button, place);
    play->buttons.of[button.action] = place;
    if (az_rect_contains(place, ui->pointer)) {
        cards->pointed = button.action;
    }
}

// It goes with the finger, except over the disc.
static void draw_stick(const AzUi *ui, const AzPlay *play, AzRect covered)
{
    AzRect home = play->layout.stick;
    const AzTouch *touch = az_touch_on_stick(&play->touches);
    const AzView *view = &play->level.scene.view;
    AzTouchStick stick = {.centre = az_rect_middle(home),
                          .radius = home.width / 2,
                          .tilt = touch ? touch->tilt : (AzVec2){0, 0},
                          .held = touch != NULL,
                          .steps = play->session.steering.by_tiles};
    if (touch && !stick.steps &&
        az_length2(az_subtract2(touch->origin, view->centre)) > view->disc + stick.radius) {
        stick.centre = touch->origin;
    }
    if (!az_rects_overlap(home, covered)) {
        az_touch_stick_draw(ui, &stick);
    }
}

static void add_stick_and_action_buttons(const AzUi *ui, AzPlay *play, AzCards *cards)
{
    const AzGui *gui = &play->level.scene.contents.gui;
    if (gui->offer != AZ_OFFER_NOTHING) {
        add_button(play, cards,
                   (AzTouchButton){AZ_ACTION_USE, az_hud_offer_text(ui, gui->offer),
                                   .is_highlighted = gui->offer != AZ_OFFER_DROP});
    }
    if (gui->can_fire) {
        add_button(play, cards,
                   (AzTouchButton){AZ_ACTION_FIRE, az_word(ui->words, "touch", "fire")});
    }
    draw_stick(ui, play, cards->last_card);
}

void az_touch_hud_draw(const AzApp *app, AzPlay *play, const AzHud *hud, AzCards *cards)
{
    if (az_play_tools_hold_time(&play->tools)) {
        add_button(play, cards, (AzTouchButton){.action = AZ_ACTION_PAUSE});
        return;
    }
    for (int i = 0; i < hud->button_count; i++) {
        add_button(play, cards, (AzTouchButton){hud->buttons[i].action, hud->buttons[i].label});
    }
    const AzGame *game = play->level.game;
    if (!play->session.replay && !az_play_is_won(play) && !az_game_is_lost(game) &&
        az_game_player(game)) {
        add_stick_and_action_buttons(&app->ui, play, cards);
    }
}
