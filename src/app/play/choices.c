#include "app/play/choices.h"

#include "app/screens/pause.h"
#include "app/sharing.h"
#include "base/path.h"

AzPhrase az_play_chapter_title(const AzApp *app, const AzPlay *play)
{
    const AzWords *words = &app->words;
    if (play->is_trial) {
        return az_plain_phrase(
            az_word(words, "editor", app->ui.device == AZ_TOUCHSCREEN ? "tryingTouch" : "trying"));
    }
    if (play->endless || play->map == AZ_NONE) {
        return az_plain_phrase(play->endless ? play->endless : "");
    }
    const AzListing *map = &app->catalog.maps.items[play->map];
    AzPhrase line = az_plain_phrase(map->optional ? az_word(words, "pack", "optional") : "");
    az_phrase_append(&line, " · ", az_catalog_chapter_title(&app->catalog, map->chapter, words));
    return line;
}

static AzLevelFacts facts_of(const AzApp *app, const AzPlay *play)
{
    return (AzLevelFacts){
        .is_trial = play->is_trial,
        .is_endless = play->endless != NULL,
        .is_from_link = az_sharing_came_in_link(app, play->level.path),
        .can_link = app->browser && !play->is_trial,
        .is_last = az_catalog_is_last(&app->catalog, play->map),
        .has_next = az_catalog_next(&app->catalog, play->map) != AZ_NONE,
        .has_hint = az_play_tools_offer(&play->tools, app, AZ_ACTION_HINT),
        .offers_solution = az_session_offers_solution(&play->session),
        .is_watching = az_session_is_watching(&play->session),
        .is_inspecting = app->input.inspecting,
        .device = app->ui.device,
    };
}

// For the items that go on with this level. Each gives the player's own game back first.
static void carry_on(AzApp *app, AzPlay *play, AzLevelItem item)
{
    AzGame *game = play->level.game;
    az_session_stop_watching(&play->session, game);
    if (item == AZ_ITEM_RESTART) {
        az_session_restart(&play->session, game);
    } else if (item == AZ_ITEM_HINT) {
        play->tools.hints.shown = true;
    } else if (item == AZ_ITEM_SOLUTION) {
        az_session_watch_solution(&play->session, game);
        az_framing_reset(&play->tools.framing);
    }
    az_screens_end_above(app, play);
    app->ui.page = 0;
}

// The file of a puzzle that Endless made is named after its code.
static void copy_link(AzApp *app, const AzPlay *play)
{
    if (play->endless) {
        char *code = az_path_stem(play->level.path, ".json");
        az_sharing_copy_endless_link(app, code);
        free(code);
    } else {
        az_sharing_copy_map_link(app, play->level.path);
    }
}

void az_play_choose(AzApp *app, AzPlay *play, AzLevelItem item)
{
    const AzLoadedLevel *level = &play->level;
    az_play_tools_put_away(&play->tools, app);
    switch (item) {
    case AZ_ITEM_NEXT: {
        const AzListing *next = &app->catalog.maps.items[az_catalog_next(&app->catalog, play->map)];
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_PLAY, .path = next->path});
        break;
    }
    case AZ_ITEM_ENDING:
        az_screens_request(app, (AzRequest){.kind = AZ_REQUEST_ENDING, .path = level->path});
        break;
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
    case AZ_ITEM_COPY_LINK:
        copy_link(app, play);
        break;
    case AZ_ITEM_SCREENSHOT:
        play->wants_screenshot = true;
        az_screens_end_above(app, play);
        break;
    case AZ_ITEM_INSPECTOR:
        app->input.inspecting = !app->input.inspecting;
        az_screens_end_above(app, play);
        break;
    default:
        carry_on(app, play, item);
    }
}

static void choose(AzApp *app, void *self, int item)
{
    az_play_choose(app, self, (AzLevelItem)item);
}

static AzPausePage describe_pause(const AzApp *app, const void *self)
{
    const AzPlay *play = self;
    return (AzPausePage){.chapter = az_play_chapter_title(app, play),
                         .title = az_loaded_level_texts(&play->level, &app->words).title,
                         .menu = az_level_pause_menu(facts_of(app, play))};
}

void az_play_pause(AzApp *app, AzPlay *play)
{
    az_play_tools_put_away(&play->tools, app);
    az_pause_screen_open(
        app, &(AzPauseDesc){.owner = play, .describe = describe_pause, .choose = choose});
}

void az_play_run_win_card(AzApp *app, AzPlay *play, AzCards *cards)
{
    const char *remark = az_loaded_level_texts(&play->level, &app->words).remark;
    int chosen =
        az_level_run_win_card(&app->ui, cards, facts_of(app, play), remark, &play->win_focus);
    bool leaves = chosen == AZ_ITEM_NEXT || chosen == AZ_ITEM_ENDING || chosen == AZ_ITEM_LEVELS ||
                  chosen == AZ_ITEM_ANOTHER;
    if (leaves && !app->settings.reduced_motion) {
        play->leaving_by = chosen;
        play->left_at = app->clock.seconds;
    } else if (chosen != AZ_NONE) {
        choose(app, play, chosen);
    } else if (app->ui.menu_step == AZ_MENU_BACK) {
        az_play_pause(app, play);
    }
}
