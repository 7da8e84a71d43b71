#include "app/screens/settings.h"

#include "app/profile.h"
#include "ui/menu.h"

#define ROW_HEIGHT 40

typedef struct SettingsMenu {
    AzFocus focus;
} SettingsMenu;

static AzPhrase value_text(const AzWords *words, const AzSetting *setting, int value)
{
    if (setting->kind == AZ_SETTING_CHOICE) {
        return az_plain_phrase(az_word(words, "value", setting->names[value]));
    }
    if (setting->kind == AZ_SETTING_SWITCH) {
        return az_plain_phrase(az_word(words, "value", value ? "on" : "off"));
    }
    return az_number_phrase(az_word(words, "value", "percent"), value);
}

// These two return whether the row changed its setting.
static bool language_row(const AzList *list, int row, AzSettings *settings)
{
    const AzWords *words = list->ui->words;
    AzStep step = az_list_stepper(list, row, az_word(words, "setting", "language"),
                                  az_word(words, "language", "name"));
    if (step.steps != 0) {
        int next = (words->chosen + words->languages.count + step.steps) % words->languages.count;
        SDL_strlcpy(settings->language, words->languages.items[next].code,
                    sizeof settings->language);
    }
    return step.steps != 0;
}

static bool setting_row(const AzList *list, int row, AzSettings *settings, const AzSetting *setting)
{
    const AzWords *words = list->ui->words;
    AzPhrase value = value_text(words, setting, az_settings_get(settings, setting));
    AzStep step = az_list_stepper(list, row, az_word(words, "setting", setting->key), value.text);
    az_settings_step(settings, setting, step.steps,
                     step.wraps || setting->kind != AZ_SETTING_PERCENT);
    return step.steps != 0;
}

// A browser always waits for the display.
static bool is_offered(const AzApp *app, const AzSetting *setting)
{
    return !app->browser || setting->offset != offsetof(AzSettings, vsync);
}

static void draw(AzApp *app, void *self)
{
    SettingsMenu *menu = self;
    AzUi *ui = &app->ui;
    AzList list = {.ui = ui,
                   .focus = &menu->focus,
                   .area = az_menu_heading(ui, "", az_word(ui->words, "menu", "settings")),
                   .count = 2, // The language, and "Back".
                   .row_height = ROW_HEIGHT,
                   .has_back = true};
    for (int i = 0; i < az_setting_count(); i++) {
        list.count += is_offered(app, az_setting_at(i)) ? 1 : 0;
    }
    az_list_begin(&list);
    bool changed = language_row(&list, 0, &app->settings);
    for (int i = 0, row = 1; i < az_setting_count(); i++) {
        if (is_offered(app, az_setting_at(i))) {
            changed |= setting_row(&list, row++, &app->settings, az_setting_at(i));
        }
    }
    if (az_menu_back_row(&list)) {
        az_screens_end(app, menu);
    }
    if (changed) {
        az_profile_save_settings(app);
    }
}

static AzPhrase title(const AzApp *app, const void *self)
{
    (void)self;
    return az_screen_title(az_word(&app->words, "menu", "settings"));
}

void az_settings_screen_open(AzApp *app)
{
    static const AzScreenType type = {.overlay = true, .draw = draw, .title = title};
    az_screens_push(app, &type, sizeof(SettingsMenu));
}
