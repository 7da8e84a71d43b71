// What is drawn while a level is played, paused or won.
#include "app/level.h"

#include "ui/hud.h"

/// How long patches are outlined after a win.
#define OUTLINE_SECONDS 1.6

/// Rewinding and the hint are taught after this many seconds in one level, each for a while.
#define REWIND_LESSON 40
#define HINT_LESSON 60
#define LESSON_SECONDS 8

static AzHudMode hud_mode(const AzApp *app)
{
    const AzSession *session = &app->session;
    if (app->away) {
        return AZ_HUD_AWAY;
    }
    if (session->rewound_for > 0) {
        return AZ_HUD_REWINDING;
    }
    if (session->replay) {
        return session->ended ? AZ_HUD_REPLAY_OVER : AZ_HUD_WATCHING;
    }
    return session->record_path ? AZ_HUD_RECORDING : AZ_HUD_PLAYING;
}

static AzLesson lesson_due(const AzApp *app, const AzHud *hud)
{
    const bool needed[AZ_LESSON_COUNT] = {
        [AZ_LESSON_WALK] = true,
        [AZ_LESSON_FIRE] = hud->gui->can_fire,
        [AZ_LESSON_REWIND] =
            hud->seconds > REWIND_LESSON && hud->seconds < REWIND_LESSON + LESSON_SECONDS,
        [AZ_LESSON_HINT] = hud->texts.hint && hud->seconds > HINT_LESSON &&
                           hud->seconds < HINT_LESSON + LESSON_SECONDS,
    };
    int lesson = 0;
    while (lesson < AZ_LESSON_COUNT && (!needed[lesson] || app->progress.learnt >> lesson & 1U)) {
        lesson++;
    }
    return (AzLesson)lesson;
}

static AzView effects_of(const AzApp *app)
{
    const AzSession *session = &app->session;
    bool calm = app->settings.values[AZ_SETTING_REDUCED_MOTION];
    double since_win = (app->seconds - app->won_at) / OUTLINE_SECONDS;
    return (AzView){
        .lag = session->ended || session->rewound_for > 0 ? 0 : app->ahead,
        .inspect = app->inspector.shown,
        .drain = 0.85 * az_min(1, session->rewound_for / (0.15 * AZ_TICKS_PER_SECOND)),
        .outline =
            app->table.game->stage.state.won && !calm ? sin(AZ_PI * az_min(since_win, 1)) : 0,
        .vignette = calm ? 0.35 : 0,
        .aim = az_controls_aim(&session->controls),
    };
}

static const char *chapter_name(const AzApp *app)
{
    if (app->editor) {
        return az_word(&app->words, "editor", "trying");
    }
    return app->map != AZ_NONE
               ? az_word(
                     &app->words, "chapter",
                     app->catalog.chapters.items[app->catalog.maps.items[app->map].chapter].name)
               : "";
}

static AzChoice offer_after_win(AzApp *app, const AzView *view, const char *remark)
{
    bool has_next = az_catalog_next(&app->catalog, app->map) != AZ_NONE;
    bool watched = az_level_is_watching(app);
    bool last = !has_next && app->map != AZ_NONE && app->map == app->catalog.campaign_maps - 1;
    unsigned offers = AZ_OFFERS(AZ_CHOICE_LEVELS) | (has_next ? AZ_OFFERS(AZ_CHOICE_NEXT) : 0) |
                      (watched ? AZ_OFFERS(AZ_CHOICE_RESUME) : 0);
    offers = app->editor ? AZ_OFFERS(AZ_CHOICE_EDIT) : offers;
    const char *heading = last ? "finished" : "solved";
    return az_hud_win(&app->ui, &app->focus[AZ_PAGE_PLAY], view,
                      az_word(&app->words, "win", watched ? "watched" : heading),
                      remark ? remark : "", offers);
}

AzChoice az_level_page(AzApp *app)
{
    AzUi *ui = &app->ui;
    AzTable *table = &app->table;
    const AzState *state = &table->game->stage.state;
    AzView view = az_app_draw_world(app, table, (AzRect){0, 0, ui->screen.width, ui->screen.height},
                                    effects_of(app));
    if (view.inspect) {
        app->inspector.pointer = ui->pointer;
        az_inspector_draw(&app->inspector, ui->canvas, table->game, &table->scene);
    }
    AzHud hud = {chapter_name(app),
                 az_level_own_texts(app),
                 &table->scene.figures.gui,
                 hud_mode(app),
                 (double)state->tick / AZ_TICKS_PER_SECOND,
                 app->hint_shown,
                 state->won};
    hud.lesson = view.inspect ? AZ_LESSON_COUNT : lesson_due(app, &hud);
    hud.legend = view.inspect ? 0 : app->legend;
    app->pointed = az_hud_draw(ui, &hud, &view);
    return state->won ? offer_after_win(app, &view, hud.texts.remark) : AZ_CHOICE_NONE;
}

AzChoice az_level_pause_page(AzApp *app)
{
    AzTexts texts = az_level_own_texts(app);
    unsigned offers = AZ_OFFERS(AZ_CHOICE_RESUME) | AZ_OFFERS(AZ_CHOICE_RESTART) |
                      AZ_OFFERS(AZ_CHOICE_LEVELS) | AZ_OFFERS(AZ_CHOICE_SETTINGS) |
                      AZ_OFFERS(AZ_CHOICE_CONTROLS) | AZ_OFFERS(AZ_CHOICE_QUIT);
    offers &= app->editor ? ~AZ_OFFERS(AZ_CHOICE_LEVELS) : ~0U;
    offers |= app->editor || app->ui.device != AZ_GAMEPAD ? AZ_OFFERS(AZ_CHOICE_EDIT) : 0;
    offers |= texts.hint ? AZ_OFFERS(AZ_CHOICE_HINT) : 0;
    offers |= az_catalog_next(&app->catalog, app->map) != AZ_NONE ? AZ_OFFERS(AZ_CHOICE_SKIP) : 0;
    if (app->solution.count > 0 && !app->session.record_path &&
        (!app->session.replay || az_level_is_watching(app))) {
        offers |= AZ_OFFERS(AZ_CHOICE_SOLUTION);
    }
    return az_menu_buttons(&app->ui, &app->focus[AZ_PAGE_PAUSE],
                           az_menu_heading(&app->ui, chapter_name(app), texts.title), offers, NULL);
}
