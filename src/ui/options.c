#include "ui/options.h"

#define ROW_HEIGHT 40

static AzPhrase value_text(const AzUi *ui, const AzSettingKind *kind, int value)
{
    if (kind->choices) {
        return az_phrase("{}", az_word(ui->words, "value", kind->choices[value]));
    }
    if (kind->high == 1) {
        return az_phrase("{}", az_word(ui->words, "value", value ? "on" : "off"));
    }
    char number[16];
    snprintf(number, sizeof number, "%d", value);
    return az_phrase(az_word(ui->words, "value", "percent"), number);
}

static bool offer_language(const AzList *list, AzSettings *settings)
{
    const AzWords *words = list->ui->words;
    AzStep step = az_list_stepper(list, 0, az_word(words, "setting", "language"),
                                  az_word(words, "language", "name"));
    if (step.steps != 0) {
        int next = (words->chosen + words->languages.count + step.steps) % words->languages.count;
        SDL_strlcpy(settings->language, words->languages.items[next].code,
                    sizeof settings->language);
    }
    return step.steps != 0;
}

static AzChoice offer_back(const AzList *list)
{
    bool pressed =
        az_list_button(list, list->count - 1, az_word(list->ui->words, "menu", "back"), NULL);
    return pressed || list->ui->nudge == AZ_NUDGE_BACK ? AZ_CHOICE_BACK : AZ_CHOICE_NONE;
}

AzChoice az_settings_page(AzUi *ui, AzFocus *focus, AzSettings *settings, bool *changed)
{
    AzList list = {ui, focus, az_menu_heading(ui, "", az_word(ui->words, "menu", "settings")),
                   AZ_SETTING_COUNT + 2, ROW_HEIGHT};
    az_list_begin(&list);
    *changed |= offer_language(&list, settings);
    for (int i = 0; i < AZ_SETTING_COUNT; i++) {
        const AzSettingKind *kind = az_setting_kind((AzSetting)i);
        AzStep step = az_list_stepper(&list, i + 1, az_word(ui->words, "setting", kind->key),
                                      value_text(ui, kind, settings->values[i]).text);
        az_settings_step(settings, (AzSetting)i, step.steps, step.wraps || kind->step == 1);
        *changed |= step.steps != 0;
    }
    return offer_back(&list);
}

static AzPhrase binding_text(const AzUi *ui, const AzBinding *binding)
{
    if (ui->device == AZ_GAMEPAD) {
        return az_phrase("{}", az_ui_button_name(ui, binding->button));
    }
    // SDL gives each name in the same buffer.
    AzPhrase first = az_phrase(binding->keys[1] != SDL_SCANCODE_UNKNOWN ? "{}  ·  " : "{}",
                               az_ui_key_name(ui, binding->keys[0]));
    SDL_strlcat(first.text, az_ui_key_name(ui, binding->keys[1]), sizeof first.text);
    return first;
}

AzChoice az_controls_page(AzUi *ui, AzFocus *focus, AzSettings *settings, AzAction *waiting,
                          bool *changed)
{
    AzRect area = az_menu_heading(ui, "", az_word(ui->words, "menu", "controls"));
    AzRect note = az_rect_inset(area, 14 * ui->scale, 0);
    const char *text =
        az_word(ui->words, "controls", ui->device == AZ_GAMEPAD ? "gamepad" : "mouse");
    AzTextStyle style = {14, AZ_MIST, .max_lines = 4};
    double height = az_ui_text_height(ui, note.width, text, style);
    note.y += note.height - height;
    az_ui_text(ui, note, text, style);
    area.height -= height + 18 * ui->scale;

    AzList list = {ui, focus, area, AZ_ACTION_COUNT + 2, ROW_HEIGHT};
    az_list_begin(&list);
    for (int i = 0; i < AZ_ACTION_COUNT; i++) {
        AzPhrase keys = binding_text(ui, &settings->bindings.actions[i]);
        const char *detail =
            i == (int)*waiting ? az_word(ui->words, "controls", "press") : keys.text;
        if (az_list_button(&list, i, az_word(ui->words, "action", az_action_name((AzAction)i)),
                           detail)) {
            *waiting = (AzAction)i;
        }
    }
    if (az_list_button(&list, AZ_ACTION_COUNT, az_word(ui->words, "controls", "reset"), NULL)) {
        settings->bindings = az_bindings_default();
        *changed = true;
    }
    return offer_back(&list);
}
