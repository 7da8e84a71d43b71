#include "app/app.h"

#include "app/level.h"
#include "base/system.h"
#include "objects/tick.h"

#include <string.h>

#define NOTICE_SECONDS 12

/// The title's walker: its speed as a share of the player's, and its turn in degrees a tick.
#define STROLL 0.16
#define STROLL_TURN 0.03

void az_app_notify(AzApp *app, char *text)
{
    fprintf(stderr, "azimuth: %s\n", text);
    free(app->notice);
    app->notice = text;
    app->notice_until = app->seconds + NOTICE_SECONDS;
}

// The same news is not told twice running.
static void pass_on_news(AzApp *app, const AzStore *store, AzStoreNews before)
{
    static const char *const names[] = {"", "restored", "lost", "newer", "unreadable", "unsaved"};
    if (store->news != AZ_STORE_FINE && store->news != before) {
        AzPhrase news =
            az_phrase(az_word(&app->words, "store", names[store->news]), store->detail.message);
        bool showing = app->notice && app->seconds < app->notice_until;
        az_app_notify(app, az_text_format("%s%s%s", showing ? app->notice : "", showing ? "\n" : "",
                                          news.text));
    }
}

void az_app_save_progress(AzApp *app)
{
    AzStoreNews before = app->progress.store.news;
    az_progress_save(&app->progress);
    app->lessons_unsaved = false;
    pass_on_news(app, &app->progress.store, before);
}

void az_app_save_settings(AzApp *app)
{
    AzStoreNews before = app->settings.store.news;
    az_settings_save(&app->settings);
    app->settings_unsaved = false;
    pass_on_news(app, &app->settings.store, before);
}

void az_app_choose_language(AzApp *app)
{
    if (!az_words_choose(&app->words, app->settings.language)) {
        SDL_Locale *locales = SDL_GetPreferredLocales();
        for (const SDL_Locale *locale = locales;
             locale && locale->language && !az_words_choose(&app->words, locale->language);) {
            locale++;
        }
        SDL_free(locales);
    }
}

bool az_app_open(AzApp *app, const AzData *data, const char *user_folder, AzError *error)
{
    *app = (AzApp){.data = data,
                   .user_folder = user_folder ? az_text_copy(user_folder) : NULL,
                   .map = AZ_NONE,
                   .rebinding = AZ_ACTION_COUNT,
                   .pointed = AZ_ACTION_COUNT,
                   .pointer_moved_at = -AZ_FAR};
    app->renderer = az_renderer_create(data->shaders);
    app->ui = (AzUi){az_canvas_create(data->shaders, data->font, error),
                     &app->words,
                     &app->settings.bindings,
                     {1, 1}};
    if (!app->ui.canvas || !az_words_open(&app->words, data->assets, error)) {
        return false;
    }
    az_settings_open(&app->settings, user_folder);
    az_progress_open(&app->progress, user_folder);
    az_catalog_open(&app->catalog, data->maps, user_folder);
    if (app->catalog.own_folder) {
        az_system_make_folder(app->catalog.own_folder);
    }
    az_app_choose_language(app);
    pass_on_news(app, &app->settings.store, AZ_STORE_FINE);
    pass_on_news(app, &app->progress.store, AZ_STORE_FINE);
    return true;
}

void az_app_close(AzApp *app)
{
    az_level_leave(app);
    az_editor_destroy(app->editor);
    free(app->solution_path);
    free(app->user_folder);
    az_table_clear(&app->backdrop);
    az_thumbnails_clear(&app->thumbnails);
    az_inspector_release(&app->inspector);
    az_catalog_close(&app->catalog);
    az_progress_close(&app->progress);
    az_settings_close(&app->settings);
    az_words_close(&app->words);
    az_canvas_destroy(app->ui.canvas);
    az_renderer_destroy(app->renderer);
    AZ_RELEASE(app->nudges);
    free(app->notice);
}

static void stroll(AzApp *app, int ticks)
{
    for (int i = 0;
         i < ticks && app->backdrop.game && !app->settings.values[AZ_SETTING_REDUCED_MOTION]; i++) {
        // Not through the game, which would keep a history of it all.
        AzStage *stage = &app->backdrop.game->stage;
        az_stage_tick(
            stage,
            (AzInput){.move = az_scale2(az_bearing(25 + STROLL_TURN * stage->state.tick), STROLL)});
    }
}

bool az_app_advance(AzApp *app, double seconds)
{
    app->seconds += seconds;
    if (app->page == AZ_PAGE_EDIT) {
        return az_editor_advance(app->editor, seconds) || !app->away;
    }
    bool reloaded = app->table.game && !app->editor && az_table_is_stale(&app->table);
    if (reloaded) {
        az_level_reload(app);
    }
    if (app->away) {
        return reloaded || app->nudges.count > 0;
    }
    bool slow = app->table.game && app->settings.values[AZ_SETTING_HALF_SPEED];
    app->ahead -= seconds * AZ_TICKS_PER_SECOND * (slow ? 0.5 : 1);
    int ticks = (int)ceil(-app->ahead);
    app->ahead += ticks;
    if (app->page == AZ_PAGE_PLAY) {
        az_level_advance(app, ticks);
    } else if (!app->table.game) {
        stroll(app, ticks);
    }
    return true;
}

AzPhrase az_app_title(const AzApp *app)
{
    AzPhrase title = {"Azimuth"};
    const AzTable *table = &app->table;
    int chapter = app->gallery.chapter.row;
    if (app->page == AZ_PAGE_PLAY || app->page == AZ_PAGE_PAUSE) {
        const char *state = table->game->stage.state.won ? "solved" : "playing";
        state = app->page == AZ_PAGE_PAUSE || app->away ? "paused" : state;
        title = az_phrase(az_word(&app->words, "window", table->problem ? "errors" : state),
                          az_level_own_texts(app).title);
    } else if (app->page == AZ_PAGE_EDIT) {
        title = az_phrase(
            az_word(&app->words, "window", az_editor_is_unsaved(app->editor) ? "unsaved" : "editing"),
            az_path_name(az_editor_path(app->editor)));
    } else if (app->page == AZ_PAGE_LEVELS && chapter < app->catalog.chapters.count) {
        const AzChapter *shown = &app->catalog.chapters.items[chapter];
        snprintf(title.text, sizeof title.text, "%s (%d/%d) - Azimuth",
                 az_word(&app->words, "chapter", shown->name),
                 az_catalog_count_solved(&app->catalog, chapter, &app->progress), shown->count);
    } else if (app->page == AZ_PAGE_SETTINGS || app->page == AZ_PAGE_CONTROLS) {
        title = az_phrase(
            "{} - Azimuth",
            az_word(&app->words, "menu", app->page == AZ_PAGE_SETTINGS ? "settings" : "controls"));
    }
    return title;
}
