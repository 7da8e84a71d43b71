#include "app/profile.h"

// A status that has not changed is not reported again.
static void report_status(AzApp *app, const AzStore *store, AzStoreStatus before)
{
    static const char *const names[] = {
        [AZ_STORE_RESTORED] = "restored", [AZ_STORE_LOST] = "lost",
        [AZ_STORE_NEWER] = "newer",       [AZ_STORE_UNREADABLE] = "unreadable",
        [AZ_STORE_UNSAVED] = "unsaved",
    };
    if (store->status != AZ_STORE_FINE && store->status != before) {
        AzPhrase message =
            az_phrase(az_word(&app->words, "store", names[store->status]), store->detail.message);
        az_app_add_error(app, message.text);
    }
}

// The player's own choice, or else the first of the system's languages that the game has.
static void choose_language(AzApp *app)
{
    if (!az_words_choose(&app->words, app->settings.language)) {
        az_words_follow_system(&app->words);
    }
}

void az_profile_open(AzApp *app)
{
    az_settings_open(&app->settings, app->user_folder);
    az_progress_open(&app->progress, app->user_folder);
    choose_language(app);
    report_status(app, &app->settings.store, AZ_STORE_FINE);
    report_status(app, &app->progress.store, AZ_STORE_FINE);
}

void az_profile_save_settings(AzApp *app)
{
    AzStoreStatus before = app->settings.store.status;
    choose_language(app);
    az_settings_save(&app->settings);
    report_status(app, &app->settings.store, before);
}

void az_profile_save_progress(AzApp *app)
{
    AzStoreStatus before = app->progress.store.status;
    az_progress_save(&app->progress);
    report_status(app, &app->progress.store, before);
}
