#include "app/screens/play.h"

#include "app/level_view.h"
#include "app/play/level_menus.h"
#include "app/play/tools.h"
#include "app/profile.h"
#include "app/screens/pause.h"
#include "app/screenshot.h"
#include "app/teaching.h"
#include "game/reload.h"
#include "objects/draw.h"
#include "ui/hud.h"
#include "ui/inspect.h"

/// The card that follows a win ignores input for this many seconds.
#define WIN_PAUSE 0.35

/// How long patches are outlined after a win.
#define OUTLINE_SECONDS 1.6

/// The disc opens from its centre, and closes again when a won level is left.
#define OPENING_SECONDS 0.55
#define CLOSING_SECONDS 0.2

/// Rewinding drains this share of the colour, over this long.
#define REWIND_DRAIN 0.85
#define DRAIN_TICKS (0.15 * AZ_TICKS_PER_SECOND)

/// How much wider the rim's fade is with reduced motion.
#define CALM_VIGNETTE 0.35

/// The pointer aims shots for this many seconds after it has moved.
#define POINTER_SECONDS 4

#define NOTE_SECONDS 4

/// Times are on the app's clock.
typedef struct Play {
    AzLoadedLevel level;
    AzSession session;
    AzPlayTools tools;
    AzTeaching teaching;
    AzInspector inspector;

    int map; ///< In the catalog, or AZ_NONE if winning it earns no progress.
    bool is_trial;
    const char *endless;
    AzPlayOutcome *outcome;

    bool was_won;  ///< In the last frame.
    bool ever_won; ///< By the player.
    double won_at;
    AzFocus win_focus;

    double opened_at;
    int leaving_by; ///< The AzLevelItem that is chosen once the disc has closed, or AZ_NONE.
    double left_at;

    AzAction pointed; ///< The button that the pointer is on, or AZ_NO_ACTION.
    bool on_card;     ///< The pointer is.
    bool wants_screenshot;
    AzPhrase note;
    double noted_at;
} Play;

// A win that the timeline only foretells is none.
static bool is_won(const Play *play)
{
    return play->level.game->stage.state.won && !play->tools.scrubber.timeline.open;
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
    if (play->endless || play->map == AZ_NONE) {
        return play->endless ? play->endless : "";
    }
    return az_catalog_chapter_title(&app->catalog, app->catalog.maps.items[play->map].chapter,
                                    &app->words);
}

static void show_note(const AzApp *app, Play *play, AzPhrase note)
{
    play->note = note;
    play->noted_at = app->clock.seconds;
}

// Menus.

static AzLevelFacts facts_of(const AzApp *app, const Play *play)
{
    return (AzLevelFacts){
        .is_trial = play->is_trial,
        .is_endless = play->endless != NULL,
        .is_last = az_catalog_is_last(&app->catalog, play->map),
        .has_next = az_catalog_next(&app->catalog, play->map) != AZ_NONE,
        .has_hint = az_play_tools_offer(&play->tools, app, AZ_ACTION_HINT),
        .offers_solution = az_session_offers_solution(&play->session),
        .is_watching = az_session_is_watching(&play->session),
        .device = app->ui.device,
    };
}

// For the items that go on with this level. Each gives the player's own game back first.
static void carry_on(AzApp *app, Play *play, AzLevelItem item)
{
    AzGame *game = play->level.game;
    az_session_stop_watching(&play->session, game);
    if (item == AZ_ITEM_RESTART) {
        az_session_restart(&play->session, game);
    } else if (item == AZ_ITEM_HINT) {
        play->tools.hints.shown = true;
    } else if (item == AZ_ITEM_SOLUTION) {
        az_session_watch_solution(&play->session, game);
    }
    az_screens_end_above(app, play);
    app->ui.page = 0;
}

static void choose(AzApp *app, void *self, int item)
{
    Play *play = self;
    const AzLoadedLevel *level = &play->level;
    az_play_tools_put_away(&play->tools);
    switch (item) {
    case AZ_ITEM_NEXT: {
        const AzListing *next = &app->catalog.maps.items[az_catalog_next(&app->catalog, play->map)];
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_PLAY, .path = next->path});
        break;
    }
    case AZ_ITEM_EDIT:
        az_screens_request(
            app, (AzRequest){.kind = AZ_REQUEST_EDIT, .path = level->path, .game = level->game});
        break;
    case AZ_ITEM_LEVELS:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_LEVELS, .path = level->path});
        break;
    case AZ_ITEM_ANOTHER:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_NEXT});
        break;
    case AZ_ITEM_KEEP:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_KEEP, .path = level->path});
        break;
    case AZ_ITEM_SCREENSHOT:
        play->wants_screenshot = true;
        az_screens_end_above(app, play);
        break;
    default:
        carry_on(app, play, (AzLevelItem)item);
    }
}

static AzPausePage describe_pause(const AzApp *app, const void *self)
{
    const Play *play = self;
    return (AzPausePage){.chapter = chapter_title(app, play),
                         .title = az_loaded_level_texts(&play->level, &app->words).title,
                         .menu = az_level_pause_menu(facts_of(app, play))};
}

static void open_pause_menu(AzApp *app, Play *play)
{
    az_play_tools_put_away(&play->tools);
    az_pause_screen_open(
        app, &(AzPauseDesc){.owner = play, .describe = describe_pause, .choose = choose});
}

static void run_win_card(AzApp *app, Play *play, AzCards *cards)
{
    const char *remark = az_loaded_level_texts(&play->level, &app->words).remark;
    int chosen =
        az_level_run_win_card(&app->ui, cards, facts_of(app, play), remark, &play->win_focus);
    bool leaves = chosen == AZ_ITEM_NEXT || chosen == AZ_ITEM_LEVELS || chosen == AZ_ITEM_ANOTHER;
    if (leaves && !app->settings.reduced_motion) {
        play->leaving_by = chosen;
        play->left_at = app->clock.seconds;
    } else if (chosen != AZ_NONE) {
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
    return is_won(play) || az_game_is_lost(play->level.game) ? az_word(words, "reload", "ended")
                                                             : az_word(words, "reload", "noFloor");
}

static void reload(AzApp *app, Play *play)
{
    AzSession *session = &play->session;
    az_play_tools_detach(&play->tools);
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
    az_play_tools_attach(&play->tools);
    az_session_note_jump(session, play->level.game);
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
    play->ever_won = true;
    if (play->map != AZ_NONE) {
        az_teaching_note_win(&play->teaching);
        az_progress_solve(&app->progress, app->catalog.maps.items[play->map].name);
        az_profile_save_progress(app);
    }
}

static void pass_time(AzApp *app, Play *play, double seconds)
{
    int ticks = az_clock_take_ticks(&app->clock, app->settings.half_speed ? seconds / 2 : seconds);
    follow_pointer(app, &play->level.scene.view);
    play->session.steering.by_tiles = play->tools.is_pure_board && app->settings.tile_steps;
    if (!az_play_tools_hold_time(&play->tools)) {
        az_session_advance(&play->session, play->level.game, ticks);
        az_teaching_note_walk(&play->teaching, az_length2(app->input.controls.move) * ticks);
    }
    az_play_tools_advance(&play->tools, app, seconds);
    if (is_won(play) && !play->was_won) {
        note_win(app, play);
    }
    play->was_won = is_won(play);
}

static bool advance(AzApp *app, void *self, double seconds)
{
    Play *play = self;
    bool stale = !play->is_trial && az_loaded_level_is_stale(&play->level);
    if (stale) {
        reload(app, play);
    }
    int leaving_by = play->leaving_by;
    if (leaving_by != AZ_NONE && app->clock.seconds - play->left_at >= CLOSING_SECONDS) {
        play->leaving_by = AZ_NONE;
        choose(app, play, leaving_by);
    } else if (leaving_by == AZ_NONE && is_on_top(app, play)) {
        pass_time(app, play, seconds);
    }
    return stale || leaving_by != AZ_NONE;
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
    if (az_play_tools_act(&play->tools, app, action)) {
        return;
    }
    if (action == AZ_ACTION_PAUSE && az_session_is_watching(&play->session)) {
        az_session_stop_watching(&play->session, game);
    } else if (action == AZ_ACTION_PAUSE) {
        open_pause_menu(app, play);
    } else if (action == AZ_ACTION_RESTART) {
        carry_on(app, play, AZ_ITEM_RESTART);
    } else if (action == AZ_ACTION_SCREENSHOT) {
        play->wants_screenshot = true;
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
    const AzGame *game = play->level.game;
    AzAction action = play->pointed;
    if (az_play_tools_hold_time(&play->tools)) {
        action = button == SDL_BUTTON_LEFT ? action : AZ_ACTION_PAUSE;
    } else if (button == SDL_BUTTON_RIGHT && az_stage_can_fire(&game->stage)) {
        action = AZ_ACTION_FIRE;
    } else if (button != SDL_BUTTON_LEFT) {
        action = AZ_ACTION_USE;
    } else if (app->input.inspecting && play->inspector.address) {
        copy_address(&play->inspector);
    } else if (action == AZ_NO_ACTION && !play->on_card) {
        az_steering_click(&play->session.steering, &app->input.controls, game,
                          az_view_offset(&play->level.scene.view, app->ui.pointer));
    }
    az_controls_click(&app->input.controls, action);
    return action;
}

static bool handle(AzApp *app, void *self, const SDL_Event *event, AzAction action)
{
    Play *play = self;
    bool won = is_won(play);
    SDL_Scancode key = az_pressed_key(event);
    if (play->leaving_by != AZ_NONE) {
        return true;
    }
    if (key == SDL_SCANCODE_F2) {
        choose(app, play, AZ_ITEM_EDIT);
        return true;
    }
    if (key == SDL_SCANCODE_F3) {
        app->input.inspecting = !app->input.inspecting;
    } else if (key == SDL_SCANCODE_F5 && !play->is_trial) {
        reload(app, play);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && (!won || play->pointed != AZ_NO_ACTION)) {
        action = click(app, play, event->button.button);
    }
    az_play_tools_follow_mouse(&play->tools, app, event,
                               play->pointed == AZ_NO_ACTION && !play->on_card);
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
        .lag = session->ended || session->rewound_for > 0 ? 0 : session->pace * app->clock.ahead,
        .inspect = app->input.inspecting,
        .drain = REWIND_DRAIN * az_min(1, session->rewound_for / DRAIN_TICKS),
        .aim = az_controls_aim(&app->input.controls),
    };
    if (app->settings.reduced_motion) {
        view.vignette = CALM_VIGNETTE;
        return view;
    }
    if (play->leaving_by != AZ_NONE) {
        view.closed = az_ease((app->clock.seconds - play->left_at) / CLOSING_SECONDS);
    } else if (!app->clock.away) { // Frames stop while the player is away.
        view.closed = 1 - az_ease((app->clock.seconds - play->opened_at) / OPENING_SECONDS);
    }
    if (is_won(play)) {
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

static AzCards draw_hud(const AzApp *app, const Play *play, const AzPlayLayout *layout)
{
    static const AzAction tools[] = {AZ_ACTION_ATLAS, AZ_ACTION_TIMELINE, AZ_ACTION_MARKER,
                                     AZ_ACTION_FARTHER, AZ_ACTION_HINT};
    AzHud hud = {.chapter = chapter_title(app, play),
                 .title = az_loaded_level_texts(&play->level, &app->words).title,
                 .mode = hud_mode(app, &play->session),
                 .seconds = (double)play->level.game->stage.state.tick / AZ_TICKS_PER_SECOND};
    for (int i = 0; i < AZ_COUNT(tools); i++) {
        if (az_play_tools_offer(&play->tools, app, tools[i])) {
            hud.buttons[hud.button_count++] = tools[i];
        }
    }
    hud.buttons[hud.button_count++] = AZ_ACTION_REWIND;
    hud.buttons[hud.button_count++] = AZ_ACTION_RESTART;
    hud.buttons[hud.button_count++] = AZ_ACTION_PAUSE;
    return az_hud_draw(&app->ui, &hud, layout);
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
static void add_messages(const AzApp *app, const Play *play, const AzView *view, AzCards *cards)
{
    const AzGame *game = play->level.game;
    const AzGui *gui = &play->level.scene.contents.gui;
    AzHudMode mode = hud_mode(app, &play->session);
    bool in_control = (mode == AZ_HUD_PLAYING || mode == AZ_HUD_RECORDING) &&
                      !az_play_tools_hold_time(&play->tools);
    az_hud_draw_dials(&app->ui, gui, view);
    if (in_control && az_game_is_lost(game)) {
        add_death_card(cards);
        return;
    }
    if (in_control && gui->offer != AZ_OFFER_NOTHING &&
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
                           .goal_is_open = false,
                           .has_hint = az_play_tools_offer(&play->tools, app, AZ_ACTION_HINT)};
    if (in_control) {
        az_teaching_add_lesson(&play->teaching, facts, cards);
    }
    az_teaching_add_legend(&play->teaching, cards);
}

static void save_screenshot(AzApp *app, Play *play)
{
    AzError error;
    char *path = az_screenshot_save(app, play->level.path, &error);
    if (path) {
        show_note(app, play, az_phrase(az_word(&app->words, "screenshot", "saved"), path));
    } else {
        az_notice_show(&app->notice,
                       az_phrase(az_word(&app->words, "screenshot", "failed"), error.message).text,
                       app->clock.seconds);
    }
    free(path);
    play->wants_screenshot = false;
}

static void draw(AzApp *app, void *self)
{
    Play *play = self;
    AzUi *ui = &app->ui;
    AzPlayLayout layout = app->input.inspecting ? az_play_layout_centred(ui->screen, ui->scale)
                                                : az_play_layout(ui->screen, ui->scale, false);
    AzView view = az_play_tools_draw_level(&play->tools, app, layout.disc, view_effects(app, play));
    if (view.inspect) {
        play->inspector.pointer = ui->pointer;
        play->inspector.frame_ms = app->clock.frame_ms;
        az_inspector_draw(&play->inspector, ui->canvas, play->level.game, &play->level.scene);
    }
    AzCards cards = draw_hud(app, play, &layout);
    if (*play->note.text && app->clock.seconds - play->noted_at < NOTE_SECONDS &&
        !play->wants_screenshot) {
        az_cards_add_note(&cards, play->note.text, AZ_BONE, (AzVec2){0});
    }
    if (is_won(play)) {
        run_win_card(app, play, &cards);
    } else {
        add_messages(app, play, &view, &cards);
    }
    play->pointed = cards.pointed;
    play->on_card = cards.covers;
    if (play->wants_screenshot) {
        save_screenshot(app, play);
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
    az_play_tools_detach(&play->tools);
    az_session_save(&play->session, play->level.game);
    if (play->session.recorded || play->session.failed) {
        app->failure.lost_recording = play->session.failed;
    }
    if (play->outcome) {
        *play->outcome = (AzPlayOutcome){.won = play->ever_won, .recorded = play->session.recorded};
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
        .endless = desc->endless,
        .outcome = desc->outcome,
        .tools = {.level = &play->level, .session = &play->session},
        .opened_at = app->clock.seconds,
        .leaving_by = AZ_NONE,
        .teaching = {.progress = &app->progress},
        .pointed = AZ_NO_ACTION,
    };
    if (map != AZ_NONE) {
        az_teaching_choose_legend(&play->teaching, level->game->level, &app->words);
    }
    az_play_tools_attach(&play->tools);
    az_session_load_solution(&play->session, level->path);
    az_controls_halt(&app->input.controls);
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
