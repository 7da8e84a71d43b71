#include "app/screens/play.h"

#include "app/level_view.h"
#include "app/play/choices.h"
#include "app/play/draw.h"
#include "app/play/input.h"
#include "app/profile.h"
#include "game/reload.h"

static bool is_on_top(const AzApp *app, const AzPlay *play)
{
    return az_screens_top(app).self == play;
}

static void attach_tools(const AzApp *app, AzPlay *play)
{
    bool was_solved =
        play->ever_won ||
        (play->map != AZ_NONE &&
         az_progress_is_solved(&app->progress, app->catalog.maps.items[play->map].name));
    az_play_tools_attach(&play->tools, app);
    play->tools.atlas.withheld = play->level.game->level->withhold_atlas && !was_solved;
}

// Time.

// Why a reload would send the player back to the start, if it did.
static const char *restart_reason(const AzWords *words, const AzPlay *play)
{
    if (play->session.replay || play->session.record_path) {
        return az_word(words, "reload", "replay");
    }
    return az_play_is_won(play) || az_game_is_lost(play->level.game)
               ? az_word(words, "reload", "ended")
               : az_word(words, "reload", "noFloor");
}

static uint64_t hash_problem(const AzLoadedLevel *level)
{
    AzHash hash = {0};
    for (const char *c = level->problem; c && *c; c++) {
        az_hash_bits(&hash, (unsigned char)*c);
    }
    return hash.value;
}

// Returns whether the picture may have changed. A broken map is tried again and again, and mostly
// fails just as it did before.
static bool reload(AzApp *app, AzPlay *play)
{
    AzSession *session = &play->session;
    bool had_tool_open = az_play_tools_hold_time(&play->tools);
    uint64_t problem = hash_problem(&play->level);
    az_play_tools_put_away(&play->tools, app);
    az_session_stop_watching(session, play->level.game);
    az_session_save(session, play->level.game);
    // A replay or a recording has to begin at the level's start.
    bool keep_place = !session->replay && !session->record_path;
    const AzGame *old = play->level.game;
    bool had_begun = old->level->player != AZ_NONE && old->stage.state.tick > 0;
    const char *reason = restart_reason(&app->words, play);
    if (!az_loaded_level_read(&play->level, play->level.path, app->data, keep_place)) {
        return had_tool_open || hash_problem(&play->level) != problem;
    }
    az_redraw_note_activity(
        &app->redraw); // Otherwise the new level's `ambient_seconds` might never start.
    attach_tools(app, play);
    az_session_note_jump(session, play->level.game);
    az_session_load_solution(session, play->level.path);
    if (had_begun && !play->level.kept_place) {
        az_app_show_error(app, reason);
    }
    return true;
}

static void note_win(AzApp *app, AzPlay *play)
{
    play->won_at = app->clock.seconds;
    play->win_focus = (AzFocus){0};
    app->ui.page = 0;
    if (play->session.replay) {
        return;
    }
    play->ever_won = true;
    play->tools.atlas.withheld = false;
    const char *name = play->progress_name;
    if (play->map != AZ_NONE) {
        az_tutorial_note_win(&play->tutorial);
        name = app->catalog.maps.items[play->map].name;
    }
    if (name) {
        az_progress_solve(&app->progress, name);
        az_profile_save_progress(app);
    }
}

static void pass_time(AzApp *app, AzPlay *play, double seconds)
{
    int ticks = az_clock_take_ticks(&app->clock, app->settings.half_speed ? seconds / 2 : seconds);
    az_play_follow_pointer(app, play);
    az_touch_controls_update(&play->touches, &app->input.fingers);
    az_tutorial_note_swipes(&play->tutorial, play->touches.swipes);
    play->session.steering.by_tiles = play->tools.is_pure_board && app->settings.tile_steps;
    if (!az_play_tools_hold_time(&play->tools)) {
        az_session_advance(&play->session, play->level.game, ticks);
        az_tutorial_note_walk(&play->tutorial, az_length2(app->input.controls.move) * ticks);
    }
    az_play_tools_advance(&play->tools, app, seconds);
    if (az_play_is_won(play) && !play->was_won) {
        note_win(app, play);
    }
    play->was_won = az_play_is_won(play);
}

static bool advance(AzApp *app, void *self, double seconds)
{
    AzPlay *play = self;
    bool stale = !play->is_trial && (az_loaded_level_is_stale(&play->level) || play->wants_reload);
    play->wants_reload = false;
    bool changed = stale && reload(app, play);
    int leaving_by = play->leaving_by;
    if (leaving_by != AZ_NONE && app->clock.seconds - play->left_at >= AZ_CLOSING_SECONDS) {
        play->leaving_by = AZ_NONE;
        az_play_choose(app, play, (AzLevelItem)leaving_by);
    } else if (leaving_by == AZ_NONE && is_on_top(app, play)) {
        pass_time(app, play, seconds);
        az_play_note_changes(app, play);
    }
    return changed || leaving_by != AZ_NONE;
}

// Devices, the picture and the sound.

static bool intercept(AzApp *app, void *self, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEREMOVED && app->ui.device == AZ_GAMEPAD) {
        az_play_pause(app, self);
    }
    return false;
}

static bool handle(AzApp *app, void *self, const SDL_Event *event, AzAction action)
{
    return az_play_handle(app, self, event, action);
}

static bool touch(AzApp *app, void *self, const AzGesture *gesture)
{
    return az_play_touch(app, self, gesture);
}

static void draw(AzApp *app, void *self)
{
    az_play_draw(app, self);
}

static void draw_backdrop(AzApp *app, void *self)
{
    az_level_view_draw_beside_menu(app, &((AzPlay *)self)->level, 0);
}

// As in AzAudioState. A level that is in no chapter has the first one's music.
static int chapter_number(const AzCatalog *catalog, int map)
{
    if (map == AZ_NONE) {
        return 1;
    }
    int chapter = catalog->maps.items[map].chapter;
    int pack = catalog->chapters.items[chapter].pack;
    return pack == AZ_NONE ? 1 : chapter - catalog->packs.items[pack].first_chapter + 1;
}

static void add_sounds(AzApp *app, void *self)
{
    AzPlay *play = self;
    if (is_on_top(app, play)) {
        az_level_view_listen(app, &play->level);
        app->audio.rewinding = play->session.rewound_for > 0 && !app->clock.away;
    } else {
        az_level_view_listen_beside_menu(app, &play->level);
    }
    app->audio.chapter = chapter_number(&app->catalog, play->map);
}

static AzPhrase title(const AzApp *app, const void *self)
{
    const AzPlay *play = self;
    const char *state = "playing";
    if (play->level.problem) {
        state = "errors";
    } else if (!is_on_top(app, play) || app->clock.away) {
        state = "paused";
    } else if (az_play_is_won(play)) {
        state = "solved";
    }
    return az_phrase(az_word(&app->words, "window", state),
                     az_loaded_level_texts(&play->level, &app->words).title);
}

// Opening and closing.

static const AzLoadedLevel *loaded_level(const void *self)
{
    return &((const AzPlay *)self)->level;
}

static void release(AzApp *app, void *self)
{
    AzPlay *play = self;
    az_play_tools_put_away(&play->tools, app);
    az_play_tools_release(&play->tools);
    az_session_save(&play->session, play->level.game);
    if (play->session.recorded || play->session.failed) {
        app->failure.lost_recording = play->session.failed;
    }
    if (play->outcome) {
        *play->outcome = (AzPlayOutcome){.recorded = play->session.recorded};
    }
    if (app->progress.unsaved) {
        az_profile_save_progress(app);
    }
    az_tutorial_release(&play->tutorial);
    az_session_release(&play->session);
    az_loaded_level_release(&play->level);
}

// Takes over `level`, which has a game.
static AzPlay *push(AzApp *app, const void *parent, const AzLoadedLevel *level,
                    const AzPlayDesc *desc)
{
    static const AzScreenType type = {
        .intercept = intercept,
        .handle = handle,
        .touch = touch,
        .advance = advance,
        .draw = draw,
        .draw_backdrop = draw_backdrop,
        .add_sounds = add_sounds,
        .title = title,
        .level = loaded_level,
        .close = release,
    };
    az_screens_end_above(app, parent);
    AzPlay *play = az_screens_push(app, &type, sizeof *play);
    int map = az_catalog_find_path(&app->catalog, level->path);
    *play = (AzPlay){
        .level = *level,
        .session = {.controls = &app->input.controls,
                    .replay = desc->replay,
                    .on_end = desc->on_replay_end,
                    .record_path = desc->record_path,
                    .only_wins = desc->is_trial},
        .map = desc->is_trial ? AZ_NONE : map,
        .is_trial = desc->is_trial,
        .endless = desc->endless,
        .progress_name = desc->progress_name,
        .outcome = desc->outcome,
        .tools = {.level = &play->level, .session = &play->session},
        .opened_at = app->clock.seconds,
        .leaving_by = AZ_NONE,
        .tutorial = {.progress = &app->progress},
        .pointed = AZ_NO_ACTION,
        .touches = {.controls = &app->input.controls},
    };
    if (map != AZ_NONE) {
        az_tutorial_choose_legend(&play->tutorial, level->game->level, &app->words);
    }
    attach_tools(app, play);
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
        az_app_show_error(app, level.problem);
        az_loaded_level_release(&level);
        return false;
    }
    const AzPlay *play = push(app, parent, &level, &(AzPlayDesc){0});
    if (play->map != AZ_NONE && play->map < app->catalog.campaign_maps) {
        az_progress_set_last(&app->progress, app->catalog.maps.items[play->map].name);
        az_profile_save_progress(app);
    }
    return true;
}
