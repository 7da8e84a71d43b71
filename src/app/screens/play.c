#include "app/screens/play.h"

#include "app/level_view.h"
#include "app/profile.h"
#include "app/screens/pause.h"
#include "app/session.h"
#include "app/teaching.h"
#include "game/reload.h"
#include "objects/draw.h"
#include "ui/inspect.h"

/// The card that follows a win ignores input for this many seconds.
#define WIN_PAUSE 0.35

/// How long patches are outlined after a win.
#define OUTLINE_SECONDS 1.6

/// Rewinding drains this share of the colour, over this long.
#define REWIND_DRAIN 0.85
#define DRAIN_TICKS (0.15 * AZ_TICKS_PER_SECOND)

/// How much wider the rim's fade is with reduced motion.
#define CALM_VIGNETTE 0.35

/// The pointer aims shots for this many seconds after it has moved.
#define POINTER_SECONDS 4

/// The items of the pause menu and of the card that follows a win.
typedef enum Item {
    RESUME,
    RESTART,
    HINT,
    SOLUTION,
    NEXT,
    EDIT,
    LEVELS,
} Item;

typedef struct Play {
    AzLoadedLevel level;
    AzSession session;
    int map; ///< In the catalog, or AZ_NONE if winning it earns no progress.
    bool is_trial;
    bool won; ///< By the player, at some time.
    AzPlayOutcome *outcome;

    AzTeaching teaching;
    AzInspector inspector;
    bool hint_shown;
    AzAction pointed; ///< The button that the pointer is on, or AZ_NO_ACTION.
    double won_at;    ///< On the app's clock.
    AzFocus win_focus;
} Play;

static bool is_won(const Play *play)
{
    return play->level.game->stage.state.won;
}

// Whether the level had a player, and now has none.
static bool is_dead(const Play *play)
{
    const AzGame *game = play->level.game;
    if (game->level->player == AZ_NONE) {
        return false;
    }
    const AzObject *player = &game->level->objects.items[game->level->player];
    AZ_EACH (const AzObject, object, game->stage.state.objects) {
        if (object->exists && object->type == player->type) {
            return false;
        }
    }
    return true;
}

static bool is_on_top(const AzApp *app, const Play *play)
{
    return az_screens_top(app).self == play;
}

static const char *chapter_title(const AzApp *app, const Play *play)
{
    if (play->is_trial) {
        return az_word(&app->words, "editor", "trying");
    }
    if (play->map == AZ_NONE) {
        return "";
    }
    int chapter = app->catalog.maps.items[play->map].chapter;
    return az_word(&app->words, "chapter", app->catalog.chapters.items[chapter].name);
}

// Menus.

// For the items that go on with this level. Each gives the player's own game back first.
static void carry_on(AzApp *app, Play *play, Item item)
{
    AzGame *game = play->level.game;
    az_session_stop_watching(&play->session, game);
    if (item == RESTART) {
        az_game_restart(game);
    } else if (item == HINT) {
        play->hint_shown = true;
    } else if (item == SOLUTION) {
        az_session_watch_solution(&play->session, game);
    }
    az_screens_end_above(app, play);
    az_controls_halt(&app->input.controls);
    app->ui.page = 0;
}

static void choose(AzApp *app, void *self, int item)
{
    Play *play = self;
    const AzLoadedLevel *level = &play->level;
    if (item == NEXT) {
        const AzListing *next = &app->catalog.maps.items[az_catalog_next(&app->catalog, play->map)];
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_PLAY, .path = next->path});
    } else if (item == EDIT) {
        az_screens_request(
            app, (AzRequest){.kind = AZ_REQUEST_EDIT, .path = level->path, .game = level->game});
    } else if (item == LEVELS) {
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_LEVELS, .path = level->path});
    } else {
        carry_on(app, play, (Item)item);
    }
}

static AzPausePage describe_pause(const AzApp *app, const void *self)
{
    const Play *play = self;
    AzTexts texts = az_loaded_level_texts(&play->level, &app->words);
    AzPausePage page = {.chapter = chapter_title(app, play), .title = texts.title};
    az_menu_add(&page.menu, "resume", RESUME);
    az_menu_add(&page.menu, "restart", RESTART);
    if (texts.hint) {
        az_menu_add(&page.menu, "hint", HINT);
    }
    if (az_session_offers_solution(&play->session)) {
        az_menu_add(&page.menu, "solution", SOLUTION);
    }
    if (az_catalog_next(&app->catalog, play->map) != AZ_NONE) {
        az_menu_add(&page.menu, "skip", NEXT);
    }
    if (play->is_trial || app->ui.device != AZ_GAMEPAD) { // The editor needs a mouse and keys.
        az_menu_add(&page.menu, "edit", EDIT);
    }
    if (!play->is_trial) {
        az_menu_add(&page.menu, "levels", LEVELS);
    }
    return page;
}

static void open_pause_menu(AzApp *app, Play *play)
{
    az_pause_screen_open(
        app, &(AzPauseDesc){.owner = play, .describe = describe_pause, .choose = choose});
}

static AzMenu make_win_menu(const AzApp *app, const Play *play)
{
    AzMenu menu = {0};
    if (play->is_trial) {
        az_menu_add(&menu, "edit", EDIT);
        return menu;
    }
    if (az_session_is_watching(&play->session)) {
        az_menu_add(&menu, "resume", RESUME);
    }
    if (az_catalog_next(&app->catalog, play->map) != AZ_NONE) {
        az_menu_add(&menu, "next", NEXT);
    }
    az_menu_add(&menu, "levels", LEVELS);
    return menu;
}

static void run_win_card(AzApp *app, Play *play, const AzView *view, const char *remark)
{
    const char *heading = "solved";
    if (az_session_is_watching(&play->session)) {
        heading = "watched";
    } else if (play->map != AZ_NONE && play->map == app->catalog.campaign_maps - 1) {
        heading = "finished";
    }
    AzMenu menu = make_win_menu(app, play);
    AzRect area = az_hud_draw_win(&app->ui, view, az_word(&app->words, "win", heading),
                                  remark ? remark : "", menu.count);
    int chosen = az_menu_run(&app->ui, &menu, &play->win_focus, area);
    if (chosen != AZ_NONE) {
        choose(app, play, chosen);
    } else if (app->ui.menu_step == AZ_MENU_BACK) {
        open_pause_menu(app, play);
    }
}

// Time.

// Why a reload would send the player back to the start, if it did.
static const char *restart_reason(const AzWords *words, const Play *play)
{
    if (play->session.replay || play->session.record_path) {
        return az_word(words, "reload", "replay");
    }
    return is_won(play) || is_dead(play) ? az_word(words, "reload", "ended")
                                         : az_word(words, "reload", "noFloor");
}

static void reload(AzApp *app, Play *play)
{
    AzSession *session = &play->session;
    az_session_stop_watching(session, play->level.game);
    az_session_save(session, play->level.game);
    // A replay or a recording has to begin at the level's start.
    bool keep_place = !session->replay && !session->record_path;
    const AzGame *old = play->level.game;
    bool had_begun = old->level->player != AZ_NONE && old->stage.state.tick > 0;
    const char *reason = restart_reason(&app->words, play);
    if (!az_loaded_level_read(&play->level, play->level.path, app->data, keep_place)) {
        return;
    }
    az_session_load_solution(session, play->level.path);
    if (had_begun && !play->level.kept_place) {
        az_notice_show(&app->notice, reason, app->clock.seconds);
    }
}

static void follow_pointer(AzApp *app, const AzView *view)
{
    AzVec2 from_centre = {app->ui.pointer.x - view->centre.x, view->centre.y - app->ui.pointer.y};
    bool aims = app->ui.device == AZ_MOUSE ||
                app->clock.seconds - app->input.pointer_moved_at < POINTER_SECONDS;
    az_controls_point(&app->input.controls, az_scale2(from_centre, 1 / az_max(view->disc, 1)),
                      aims);
}

static void note_win(AzApp *app, Play *play)
{
    play->won_at = app->clock.seconds;
    play->win_focus = (AzFocus){0};
    app->ui.page = 0;
    if (play->session.replay) {
        return;
    }
    play->won = true;
    if (play->map != AZ_NONE) {
        az_teaching_note_win(&play->teaching);
        az_progress_solve(&app->progress, app->catalog.maps.items[play->map].name);
        az_profile_save_progress(app);
    }
}

static bool advance(AzApp *app, void *self, double seconds)
{
    Play *play = self;
    bool stale = !play->is_trial && az_loaded_level_is_stale(&play->level);
    if (stale) {
        reload(app, play);
    }
    if (!is_on_top(app, play)) {
        return stale;
    }
    int ticks = az_clock_take_ticks(&app->clock, app->settings.half_speed ? seconds / 2 : seconds);
    bool was_won = is_won(play);
    follow_pointer(app, &play->level.scene.view);
    az_session_advance(&play->session, play->level.game, ticks);
    az_teaching_note_walk(&play->teaching, az_length2(app->input.controls.move) * ticks);
    if (is_won(play) && !was_won) {
        note_win(app, play);
    }
    return stale;
}

// Devices.

static bool preview(AzApp *app, void *self, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEREMOVED && app->ui.device == AZ_GAMEPAD) {
        open_pause_menu(app, self);
    }
    return false;
}

static void act(AzApp *app, Play *play, AzAction action)
{
    AzGame *game = play->level.game;
    az_teaching_note_action(&play->teaching, action, &game->stage);
    if (action == AZ_ACTION_PAUSE && az_session_is_watching(&play->session)) {
        az_session_stop_watching(&play->session, game);
    } else if (action == AZ_ACTION_PAUSE) {
        open_pause_menu(app, play);
    } else if (action == AZ_ACTION_RESTART) {
        carry_on(app, play, RESTART);
    } else if (action == AZ_ACTION_HINT) {
        play->hint_shown = !play->hint_shown;
        app->ui.page = 0;
    }
}

static void copy_address(AzInspector *inspector)
{
    inspector->copied = SDL_SetClipboardText(inspector->address) == 0;
    puts(inspector->address); // For a desktop with no clipboard.
    fflush(stdout);
}

// Returns the action that the click stands for.
static AzAction click(AzApp *app, Play *play, Uint8 button)
{
    AzAction action = play->pointed;
    if (button == SDL_BUTTON_RIGHT && az_stage_can_fire(&play->level.game->stage)) {
        action = AZ_ACTION_FIRE;
    } else if (button != SDL_BUTTON_LEFT) {
        action = AZ_ACTION_USE;
    } else if (app->input.inspecting && play->inspector.address) {
        copy_address(&play->inspector);
    } else {
        app->input.controls.following_pointer = action == AZ_NO_ACTION;
    }
    az_controls_click(&app->input.controls, action);
    return action;
}

static bool handle(AzApp *app, void *self, const SDL_Event *event, AzAction action)
{
    Play *play = self;
    bool won = is_won(play);
    SDL_Scancode key = az_pressed_key(event);
    if (key == SDL_SCANCODE_F2) {
        choose(app, play, EDIT);
        return true;
    }
    if (key == SDL_SCANCODE_F3) {
        app->input.inspecting = !app->input.inspecting;
    } else if (key == SDL_SCANCODE_F5 && !play->is_trial) {
        reload(app, play);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && (!won || play->pointed != AZ_NO_ACTION)) {
        action = click(app, play, event->button.button);
    }
    act(app, play, action);

    // Only the card that follows a win is a menu. A key that is still held from walking must not
    // run through it.
    bool card_answers = won && app->clock.seconds - play->won_at >= WIN_PAUSE;
    bool held_over = event->type == SDL_KEYDOWN && event->key.repeat;
    bool steers_menu = action <= AZ_ACTION_USE || action == AZ_NO_ACTION;
    return !card_answers || held_over || !steers_menu;
}

// The picture and the sound.

static AzView view_effects(const AzApp *app, const Play *play)
{
    const AzSession *session = &play->session;
    AzView view = {
        .lag = session->ended || session->rewound_for > 0 ? 0 : app->clock.ahead,
        .inspect = app->input.inspecting,
        .drain = REWIND_DRAIN * az_min(1, session->rewound_for / DRAIN_TICKS),
        .aim = az_controls_aim(&app->input.controls),
    };
    if (app->settings.reduced_motion) {
        view.vignette = CALM_VIGNETTE;
    } else if (is_won(play)) {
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
    return session->record_path ? AZ_HUD_RECORDING : AZ_HUD_PLAYING;
}

static void draw(AzApp *app, void *self)
{
    Play *play = self;
    AzLoadedLevel *level = &play->level;
    const AzStage *stage = &level->game->stage;
    AzView view = az_level_view_draw(app, level, view_effects(app, play));
    AzHud hud = {.chapter = chapter_title(app, play),
                 .texts = az_loaded_level_texts(level, &app->words),
                 .gui = &level->scene.contents.gui,
                 .mode = hud_mode(app, &play->session),
                 .seconds = (double)stage->state.tick / AZ_TICKS_PER_SECOND,
                 .hint_shown = play->hint_shown,
                 .won = is_won(play),
                 .dead = is_dead(play)};
    if (view.inspect) {
        play->inspector.pointer = app->ui.pointer;
        play->inspector.frame_ms = app->clock.frame_ms;
        az_inspector_draw(&play->inspector, app->ui.canvas, level->game, &level->scene);
    } else {
        az_teaching_fill_hud(&play->teaching, stage, app->ui.device, &hud);
    }
    play->pointed = az_hud_draw(&app->ui, &hud, &view);
    if (hud.won) {
        run_win_card(app, play, &view, hud.texts.remark);
    }
}

static void draw_backdrop(AzApp *app, void *self)
{
    az_level_view_draw_beside_menu(app, &((Play *)self)->level, 0);
}

static void add_sounds(AzApp *app, void *self)
{
    Play *play = self;
    if (is_on_top(app, play)) {
        az_level_view_listen(app, &play->level);
        app->mood.rewinding = play->session.rewound_for > 0 && !app->clock.away;
    } else {
        az_level_view_listen_beside_menu(app, &play->level);
    }
}

static AzPhrase title(const AzApp *app, const void *self)
{
    const Play *play = self;
    const char *state = "playing";
    if (play->level.problem) {
        state = "errors";
    } else if (!is_on_top(app, play) || app->clock.away) {
        state = "paused";
    } else if (is_won(play)) {
        state = "solved";
    }
    return az_phrase(az_word(&app->words, "window", state),
                     az_loaded_level_texts(&play->level, &app->words).title);
}

// Opening and closing.

static const AzLoadedLevel *loaded_level(const void *self)
{
    return &((const Play *)self)->level;
}

static void release(AzApp *app, void *self)
{
    Play *play = self;
    az_session_save(&play->session, play->level.game);
    if (play->session.recorded || play->session.failed) {
        app->failure.lost_recording = play->session.failed;
    }
    if (play->outcome) {
        *play->outcome = (AzPlayOutcome){.won = play->won, .recorded = play->session.recorded};
    }
    if (app->progress.unsaved) {
        az_profile_save_progress(app);
    }
    az_inspector_release(&play->inspector);
    az_teaching_release(&play->teaching);
    az_session_release(&play->session);
    az_loaded_level_release(&play->level);
}

// Takes over `level`, which has a game.
static Play *push(AzApp *app, const void *parent, const AzLoadedLevel *level,
                  const AzPlayDesc *desc)
{
    static const AzScreenType type = {
        .preview = preview,
        .handle = handle,
        .advance = advance,
        .draw = draw,
        .draw_backdrop = draw_backdrop,
        .listen = add_sounds,
        .title = title,
        .level = loaded_level,
        .close = release,
    };
    az_screens_end_above(app, parent);
    Play *play = az_screens_push(app, &type, sizeof *play);
    int map = az_catalog_find_path(&app->catalog, level->path);
    *play = (Play){
        .level = *level,
        .session = {.controls = &app->input.controls,
                    .replay = desc->replay,
                    .on_end = desc->on_replay_end,
                    .record_path = desc->record_path,
                    .only_wins = desc->is_trial},
        .map = desc->is_trial ? AZ_NONE : map,
        .is_trial = desc->is_trial,
        .outcome = desc->outcome,
        .teaching = {.progress = &app->progress},
        .pointed = AZ_NO_ACTION,
    };
    if (map != AZ_NONE) {
        az_teaching_choose_legend(&play->teaching, level->game->level, &app->words);
    }
    az_session_load_solution(&play->session, level->path);
    return play;
}

bool az_play_screen_open(AzApp *app, const void *parent, const AzPlayDesc *desc)
{
    AzLoadedLevel level = {0};
    if (!az_loaded_level_adopt(&level, desc->path, desc->level)) {
        az_loaded_level_release(&level);
        return false;
    }
    if (desc->start) {
        az_start_player_at(level.game, *desc->start);
    }
    push(app, parent, &level, desc);
    return true;
}

bool az_play_screen_open_file(AzApp *app, const void *parent, const char *path)
{
    AzLoadedLevel level = {0};
    if (!az_loaded_level_read(&level, path, app->data, false)) {
        az_notice_show(&app->notice, level.problem, app->clock.seconds);
        az_loaded_level_release(&level);
        return false;
    }
    const Play *play = push(app, parent, &level, &(AzPlayDesc){0});
    if (play->map != AZ_NONE && play->map < app->catalog.campaign_maps) {
        az_progress_set_last(&app->progress, app->catalog.maps.items[play->map].name);
        az_profile_save_progress(app);
    }
    return true;
}
