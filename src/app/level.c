#include "app/level.h"

#include "app/editing.h"
#include "base/system.h"
#include "game/replay_file.h"
#include "ui/legend.h"

#include <string.h>

/// How many seconds after a win its card starts to answer.
#define WIN_PAUSE 0.35

/// The pointer aims shots for this long after it has moved.
#define POINTER_SECONDS 4

/// The pointer asks for full speed from this share of the disc outwards.
#define FULL_LEAD 0.14

AzTexts az_level_own_texts(const AzApp *app)
{
    AzTexts texts = az_level_texts(app->table.game->level, az_words_code(&app->words));
    texts.title = texts.title ? texts.title : az_path_name(app->table.path);
    return texts;
}

bool az_level_is_watching(const AzApp *app)
{
    return app->session.replay == &app->solution;
}

void az_level_leave(AzApp *app)
{
    if (app->table.game) {
        az_session_save(&app->session, app->table.game);
        if (app->lessons_unsaved) {
            az_app_save_progress(app);
        }
    }
    app->session = (AzSession){app->session.controls, .failed = app->session.failed};
    az_table_clear(&app->table);
    AZ_RELEASE(app->solution);
    app->map = AZ_NONE;
    app->ear = (AzGameSound){0};
}

static void load_solution(AzApp *app)
{
    char *path = az_solution_path(app->table.path);
    AzReport report = {0};
    AZ_RELEASE(app->solution);
    if (az_system_kind_of(path) == AZ_PATH_FILE) {
        az_replay_load(&app->solution, path, &report);
    }
    az_report_print(&report, stderr);
    az_report_release(&report);
    free(path);
}

static void settle_in(AzApp *app)
{
    app->map = az_catalog_find_path(&app->catalog, app->table.path);
    app->hint_shown = false;
    app->legend =
        app->map != AZ_NONE ? az_legend_of(app->table.game->level) & ~app->progress.learnt : 0;
    load_solution(app);
    az_table_clear(&app->backdrop);
    az_app_turn_to(app, AZ_PAGE_PLAY);
}

bool az_app_start_with(AzApp *app, const char *path, AzLevel *level)
{
    bool laid = az_table_lay(&app->table, path, level, false);
    if (laid) {
        settle_in(app);
    }
    return laid;
}

void az_level_enter(AzApp *app, const char *path)
{
    if (!az_editing_close(app)) {
        return;
    }
    AzTable next = {0};
    if (!az_table_load(&next, path, app->data, false)) {
        az_app_notify(app, az_text_copy(next.problem));
        az_table_clear(&next);
        return;
    }
    az_level_leave(app);
    app->table = next;
    settle_in(app);
    if (app->map != AZ_NONE && app->map < app->catalog.campaign_maps) {
        az_progress_set_last(&app->progress, app->catalog.maps.items[app->map].name);
        az_app_save_progress(app);
    }
}

// Goes back to where the player had got to.
static void stop_watching(AzApp *app)
{
    if (az_level_is_watching(app)) {
        AzGame *game = app->table.game;
        az_game_rewind(game,
                       (int)az_max(0, az_replay_length(&game->history.inputs) - app->own_ticks));
        app->session.replay = NULL;
        app->session.ended = game->stage.state.won;
        az_controls_halt(&app->session.controls);
    }
}

// A replay or a recording has to begin at the level's start, so those do not keep the place.
void az_level_reload(AzApp *app)
{
    AzSession *session = &app->session;
    stop_watching(app);
    az_session_save(session, app->table.game);
    if (az_table_load(&app->table, app->table.path, app->data,
                      !session->replay && !session->record_path)) {
        load_solution(app);
    }
}

static void learn(AzApp *app, AzLesson lesson)
{
    app->lessons_unsaved |= !(app->progress.learnt >> lesson & 1U);
    app->progress.learnt |= 1U << lesson;
}

static void follow_pointer(AzApp *app)
{
    const AzView *view = &app->table.scene.view;
    AzControls *controls = &app->session.controls;
    AzVec2 out = az_conjugate2(az_add2(app->ui.pointer, az_scale2(view->centre, -1)));
    double reach = az_length2(out) / (FULL_LEAD * az_max(view->disc, 1));
    controls->lead = az_scale2(az_unit2(out), az_clamp(1.2 * reach - 0.2, 0, 1));
    controls->pointed =
        az_scale2(az_unit2(out), app->seconds - app->pointer_moved_at < POINTER_SECONDS ||
                                     app->ui.device == AZ_MOUSE);
}

void az_level_advance(AzApp *app, int ticks)
{
    AzSession *session = &app->session;
    AzGame *game = app->table.game;
    bool was_won = game->stage.state.won;
    follow_pointer(app);
    if (ticks > 0) {
        az_session_advance(session, game, ticks);
    }
    if (az_level_is_watching(app) && az_replay_length(&game->history.inputs) <= app->own_ticks) {
        stop_watching(app); // It has been rewound past its start.
    }
    app->walked += az_length2(session->controls.move) * ticks;
    if (app->walked > AZ_TICKS_PER_SECOND) {
        learn(app, AZ_LESSON_WALK);
    }
    if (game->stage.state.won && !was_won) {
        app->won_at = app->seconds;
        app->focus[AZ_PAGE_PLAY] = (AzFocus){0};
        if (!session->replay && app->map != AZ_NONE) {
            app->progress.learnt |= app->legend;
            az_progress_solve(&app->progress, app->catalog.maps.items[app->map].name);
            az_app_save_progress(app);
        }
    }
}

void az_level_choose(AzApp *app, AzChoice choice)
{
    stop_watching(app);
    AzGame *game = app->table.game;
    if (choice == AZ_CHOICE_SOLUTION) {
        app->own_ticks = az_replay_length(&game->history.inputs);
        app->session.replay = &app->solution;
    }
    if (choice == AZ_CHOICE_SOLUTION || choice == AZ_CHOICE_RESTART) {
        az_game_restart(game);
    }
    app->hint_shown |= choice == AZ_CHOICE_HINT;
    az_app_turn_to(app, AZ_PAGE_PLAY);
}

static void act(AzApp *app, AzAction action)
{
    if (action == AZ_ACTION_PAUSE && az_level_is_watching(app)) {
        stop_watching(app);
    } else if (action == AZ_ACTION_PAUSE) {
        az_app_turn_to(app, AZ_PAGE_PAUSE);
    } else if (action == AZ_ACTION_RESTART) {
        az_level_choose(app, AZ_CHOICE_RESTART);
    } else if (action == AZ_ACTION_HINT) {
        app->hint_shown = !app->hint_shown;
        learn(app, AZ_LESSON_HINT);
    } else if (action == AZ_ACTION_REWIND) {
        learn(app, AZ_LESSON_REWIND);
    } else if (action == AZ_ACTION_FIRE && app->table.scene.figures.gui.can_fire) {
        learn(app, AZ_LESSON_FIRE);
    }
}

static void copy_address(AzInspector *inspector)
{
    inspector->copied = SDL_SetClipboardText(inspector->address) == 0;
    puts(inspector->address); // For a desktop with no clipboard.
    fflush(stdout);
}

// Returns the action that the click stands for.
static AzAction click(AzApp *app, Uint8 button)
{
    AzAction action = app->pointed;
    if (button != SDL_BUTTON_LEFT) {
        action = button == SDL_BUTTON_RIGHT && app->table.scene.figures.gui.can_fire
                     ? AZ_ACTION_FIRE
                     : AZ_ACTION_USE;
    } else if (app->inspector.shown && app->inspector.address) {
        copy_address(&app->inspector);
    } else {
        app->session.controls.leading = action == AZ_ACTION_COUNT;
    }
    az_controls_click(&app->session.controls, action);
    return action;
}

bool az_level_handle(AzApp *app, const SDL_Event *event, AzAction action)
{
    bool won = app->table.game->stage.state.won;
    SDL_Scancode key = event->type == SDL_KEYDOWN && !event->key.repeat ? event->key.keysym.scancode
                                                                        : SDL_SCANCODE_UNKNOWN;
    if (key == SDL_SCANCODE_F2) {
        az_editing_enter(app);
        return true;
    }
    if (key == SDL_SCANCODE_F5 && !app->editor) {
        az_level_reload(app);
    }
    app->inspector.shown ^= key == SDL_SCANCODE_F3;
    if (event->type == SDL_MOUSEBUTTONDOWN && (!won || app->pointed != AZ_ACTION_COUNT)) {
        action = click(app, event->button.button);
    }
    act(app, action);
    bool steers_menu = action <= AZ_ACTION_USE || action == AZ_ACTION_COUNT;
    return !won || !steers_menu || app->seconds - app->won_at < WIN_PAUSE;
}
