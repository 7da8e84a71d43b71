#include "app/screens/play.h"

#include "app/level_view.h"
#include "app/play/advance.h"
#include "app/play/choices.h"
#include "app/play/draw.h"
#include "app/play/input.h"
#include "app/play/reload.h"
#include "app/profile.h"
#include "game/reload.h"

static bool is_on_top(const AzApp *app, const AzPlay *play)
{
    return az_screens_top(app).self == play;
}

static bool advance(AzApp *app, void *self, double seconds)
{
    AzPlay *play = self;
    bool changed = az_play_reload_if_due(app, play);
    int leaving_by = play->leaving_by;
    if (leaving_by != AZ_NONE && app->clock.seconds - play->left_at >= AZ_CLOSING_SECONDS) {
        play->leaving_by = AZ_NONE;
        az_play_choose(app, play, (AzLevelItem)leaving_by);
    } else if (leaving_by == AZ_NONE && is_on_top(app, play)) {
        az_play_advance(app, play, seconds);
        az_play_note_changes(app, play);
    }
    return changed || leaving_by != AZ_NONE;
}

// A level pauses when the gamepad that it is played with is unplugged.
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

static const AzLoadedLevel *loaded_level(const void *self)
{
    return &((const AzPlay *)self)->level;
}

static void release(AzApp *app, void *self)
{
    AzPlay *play = self;
    az_play_tools_put_away(&play->tools, app);
    az_play_tools_release(&play->tools);
    az_recorder_save(&play->session.recorder, play->level.game);
    if (play->session.recorder.written || play->session.recorder.failed) {
        app->failure.lost_recording = play->session.recorder.failed;
    }
    if (play->outcome) {
        *play->outcome = (AzPlayOutcome){.recorded = play->session.recorder.written};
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
                    .recorder = {.path = desc->record_path, .only_wins = desc->is_trial}},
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
    az_play_attach_game(app, play);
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
        az_game_start_at(level.game, *desc->start);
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
