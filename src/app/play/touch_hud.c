#include "app/play/touch_hud.h"

#include "ui/touch_buttons.h"

static void add_button(AzPlay *play, AzCards *cards, AzTouchButton button)
{
    const AzUi *ui = cards->ui;
    AzRect place = play->layout.places.of[button.action];
    if (az_rects_overlap(place, cards->last_card)) {
        return;
    }
    const AzThumb *thumb = az_thumb_on(&play->thumbs, button.action);
    button.pressed = thumb && az_rects_overlap(thumb->place, place);
    button.tilt = thumb ? thumb->tilt : (AzVec2){0, 0};
    if (!button.label) {
        button.label = az_word(ui->words, "action", az_action_name(button.action));
    }
    az_touch_button_draw(ui, &button, place);
    play->buttons.of[button.action] = place;
    if (az_rect_contains(place, ui->pointer)) {
        cards->pointed = button.action;
    }
}

// It goes with the thumb, except over the disc.
static void draw_stick(const AzUi *ui, const AzPlay *play, AzRect covered)
{
    AzRect home = play->layout.stick;
    const AzThumb *thumb = az_thumb_on_stick(&play->thumbs);
    const AzView *view = &play->level.scene.view;
    AzTouchStick stick = {.centre = az_rect_middle(home),
                          .radius = home.width / 2,
                          .tilt = thumb ? thumb->tilt : (AzVec2){0, 0},
                          .held = thumb != NULL,
                          .steps = play->session.steering.by_tiles};
    if (thumb && !stick.steps &&
        az_length2(az_subtract2(thumb->origin, view->centre)) > view->disc + stick.radius) {
        stick.centre = thumb->origin;
    }
    if (!az_rects_overlap(home, covered)) {
        az_touch_stick_draw(ui, &stick);
    }
}

static void add_thumb_controls(const AzUi *ui, AzPlay *play, AzCards *cards)
{
    const AzGui *gui = &play->level.scene.contents.gui;
    if (gui->offer != AZ_OFFER_NOTHING) {
        add_button(play, cards,
                   (AzTouchButton){AZ_ACTION_USE, az_hud_offer_text(ui, gui->offer),
                                   .calls = gui->offer != AZ_OFFER_DROP});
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
        add_thumb_controls(&app->ui, play, cards);
    }
}
