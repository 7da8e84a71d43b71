#include "app/play/draw.h"

#include "app/play/choices.h"
#include "app/play/touch_hud.h"
#include "app/screenshot.h"
#include "ui/touch_layout.h"

/// How long patches are outlined after a win.
#define OUTLINE_SECONDS 1.6

/// The disc opens from its centre.
#define OPENING_SECONDS 0.55

/// Rewinding drains this share of the colour, over this long.
#define REWIND_DRAIN 0.85
#define DRAIN_TICKS (0.15 * AZ_TICKS_PER_SECOND)

/// How much wider the rim's fade is with reduced motion.
#define CALM_VIGNETTE 0.35

static AzView view_effects(const AzApp *app, const AzPlay *play)
{
    const AzSession *session = &play->session;
    AzView view = {
        .lag = az_session_lag(session, app->clock.ahead),
        .inspect = app->input.inspecting,
        .drain = REWIND_DRAIN * az_min(1, session->rewound_for / DRAIN_TICKS),
        .aim = az_controls_aim(&app->input.controls),
    };
    if (app->settings.reduced_motion) {
        view.vignette = CALM_VIGNETTE;
        return view;
    }
    if (play->leaving_by != AZ_NONE) {
        view.closed = az_ease((app->clock.seconds - play->left_at) / AZ_CLOSING_SECONDS);
    } else if (!app->clock.away) { // Frames stop while the player is away.
        view.closed = 1 - az_ease((app->clock.seconds - play->opened_at) / OPENING_SECONDS);
    }
    if (az_play_is_won(play)) {
        view.outline =
            sin(AZ_PI * az_min((app->clock.seconds - play->won_at) / OUTLINE_SECONDS, 1));
    }
    return view;
}

static AzHudMode hud_mode(const AzApp *app, const AzSession *session)
{
    if (app->clock.away) {
        return AZ_HUD_AWAY;
    }
    if (session->rewound_for > 0) {
        return AZ_HUD_REWINDING;
    }
    if (session->replay) {
        return session->ended ? AZ_HUD_REPLAY_OVER : AZ_HUD_WATCHING;
    }
    return session->recorder.path ? AZ_HUD_RECORDING : AZ_HUD_PLAYING;
}

static AzHud describe_hud(const AzApp *app, const AzPlay *play, const char *chapter)
{
    AzHud hud = {.chapter = chapter,
                 .title = az_loaded_level_texts(&play->level, &app->words).title,
                 .mode = hud_mode(app, &play->session),
                 .seconds = (double)play->level.game->stage.state.tick / AZ_TICKS_PER_SECOND};
    az_play_tools_add_buttons(&play->tools, app, &hud);
    if (!az_play_tools_hold_time(&play->tools)) {
        az_hud_add_button(&hud, AZ_ACTION_REWIND, NULL);
        az_hud_add_button(&hud, AZ_ACTION_RESTART, NULL);
        az_hud_add_button(&hud, AZ_ACTION_PAUSE, NULL);
    }
    return hud;
}

static void add_death_card(AzCards *cards)
{
    const AzWords *words = cards->ui->words;
    az_cards_add(cards,
                 &(AzCard){.heading = az_word(words, "death", "heading"),
                           .text = az_word(words, "death", "advice"),
                           .buttons = {{AZ_ACTION_REWIND, az_word(words, "action", "rewind")},
                                       {AZ_ACTION_RESTART, az_word(words, "action", "restart")}}});
}

// What is said while the level has not been won, with the most pressing first.
static void add_messages(const AzApp *app, AzPlay *play, const AzView *view, AzCards *cards)
{
    const AzGame *game = play->level.game;
    const AzGui *gui = &play->level.scene.contents.gui;
    AzHudMode mode = hud_mode(app, &play->session);
    bool in_control = (mode == AZ_HUD_PLAYING || mode == AZ_HUD_RECORDING) &&
                      !az_play_tools_hold_time(&play->tools);
    if (in_control && az_game_is_lost(game)) {
        add_death_card(cards);
        return;
    }
    if (in_control && gui->offer != AZ_OFFER_NOTHING && !app->ui.screen.for_fingers &&
        az_hud_draw_offer(&app->ui, gui->offer, view)) {
        cards->pointed = AZ_ACTION_USE;
    }
    bool has_card = az_play_tools_add_card(&play->tools, app, view, cards);
    if (in_control && play->session.waiting) {
        az_cards_add_note(cards, az_word(&app->words, "death", "waiting"), AZ_CREAM, (AzVec2){0});
    }
    az_trails_add_note(&play->tools.trails, cards);
    if (has_card || view->inspect) {
        return;
    }
    AzLessonFacts facts = {.stage = &game->stage,
                           .by_tiles = play->session.steering.by_tiles,
                           .goal_is_open = gui->can_win,
                           .has_hint = az_play_tools_offer(&play->tools, app, AZ_ACTION_HINT)};
    if (in_control) {
        az_tutorial_add_lesson(&play->tutorial, facts, cards);
    }
    az_tutorial_add_legend(&play->tutorial, game->stage.state.tick, cards);
}

static void save_screenshot(AzApp *app, AzPlay *play)
{
    AzError error;
    char *path = az_screenshot_save(app, play->level.path, &error);
    if (path) {
        az_play_show_note(app, play, az_phrase(az_word(&app->words, "screenshot", "saved"), path));
    } else {
        az_app_show_error(
            app, az_phrase(az_word(&app->words, "screenshot", "failed"), error.message).text);
    }
    free(path);
    play->wants_screenshot = false;
}

static AzPlayLayout choose_layout(const AzApp *app, const AzPlay *play)
{
    const AzUi *ui = &app->ui;
    bool wants_atlas = app->settings.beside != AZ_BESIDE_NOTHING;
    if (!ui->screen.for_fingers) {
        return app->input.inspecting ? az_play_layout_centred(ui->screen, ui->scale)
                                     : az_play_layout(ui->screen, ui->scale, wants_atlas);
    }
    AzPlayLayout layout = az_touch_layout(ui->screen, ui->scale, wants_atlas);
    if (az_play_tools_hold_time(&play->tools)) { // Nobody walks, so the stick's room is free.
        layout.messages = layout.long_message;
    }
    return layout;
}

void az_play_draw(AzApp *app, AzPlay *play)
{
    AzPlayLayout layout = play->layout = choose_layout(app, play);
    AzView view = az_play_tools_draw_level(&play->tools, app, &layout, view_effects(app, play));
    AzPhrase chapter = az_play_chapter_title(app, play);
    AzHud hud = describe_hud(app, play, chapter.text);
    AzCards cards = az_hud_draw(&app->ui, &hud, &layout);
    if (az_play_shows_note(app, play) && !play->wants_screenshot) {
        az_cards_add_note(&cards, play->note.text, AZ_BONE, (AzVec2){0});
    }
    if (az_play_is_won(play)) {
        az_play_run_win_card(app, play, &cards);
    } else {
        add_messages(app, play, &view, &cards);
    }
    play->buttons = (AzActionPlaces){0};
    play->card_buttons = cards.places;
    if (app->ui.screen.for_fingers) {
        az_touch_hud_draw(app, play, &hud, &cards);
    }
    play->pointed = cards.pointed;
    play->on_card = cards.covers;
    if (play->wants_screenshot) {
        save_screenshot(app, play);
    }
}
