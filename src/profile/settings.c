#include "profile/settings.h"

const AzSettingKind *az_setting_kind(AzSetting setting)
{
    static const char *const projections[] = {"equidistant", "poincare", "klein"};
    static const AzSettingKind kinds[AZ_SETTING_COUNT] = {
        {"fullscreen", 0, 0, 1, 1},
        {"vsync", 1, 0, 1, 1},
        {"music", 60, 0, 100, 10},
        {"effects", 80, 0, 100, 10},
        {"interface", 100, 75, 150, 25},
        {"projection", AZ_EQUIDISTANT, 0, AZ_KLEIN, 1, projections},
        {"zoom", 100, 75, 200, 25},
        {"halfSpeed", 0, 0, 1, 1},
        {"plainFloors", 0, 0, 1, 1},
        {"reducedMotion", 0, 0, 1, 1},
        {"deadZone", 20, 5, 50, 5},
    };
    return &kinds[setting];
}

static void read_value(AzDocument *document, const cJSON *value, const AzSettingKind *kind,
                       int *out)
{
    bool flag = false;
    if (kind->choices) {
        az_read_choice(document, value, kind->choices, kind->high + 1, out);
    } else if (kind->high > 1) {
        az_read_integer(document, value, kind->low, kind->high, out);
    } else if (az_read_bool(document, value, &flag)) {
        *out = flag;
    }
}

static cJSON *json_of(const AzSettingKind *kind, int value)
{
    if (kind->choices) {
        return cJSON_CreateString(kind->choices[value]);
    }
    return kind->high > 1 ? cJSON_CreateNumber(value) : cJSON_CreateBool(value);
}

static bool read_settings(AzFields *fields, void *context)
{
    AzSettings *settings = context;
    for (int i = 0; i < AZ_SETTING_COUNT; i++) {
        const AzSettingKind *kind = az_setting_kind((AzSetting)i);
        read_value(fields->document, az_field(fields, kind->key), kind, &settings->values[i]);
    }
    const char *language = NULL;
    if (az_read_text(fields->document, az_field(fields, "language"), &language)) {
        SDL_strlcpy(settings->language, language, sizeof settings->language);
    }
    az_bindings_read(&settings->bindings, fields->document, az_field(fields, "controls"));
    return true;
}

void az_settings_open(AzSettings *settings, const char *folder)
{
    *settings = (AzSettings){.bindings = az_bindings_default()};
    for (int i = 0; i < AZ_SETTING_COUNT; i++) {
        settings->values[i] = az_setting_kind((AzSetting)i)->fallback;
    }
    az_store_open(&settings->store, folder, "settings", AZ_SETTINGS_FORMAT);
    az_store_read(&settings->store, read_settings, settings);
}

void az_settings_step(AzSettings *settings, AzSetting setting, int steps, bool wrap)
{
    const AzSettingKind *kind = az_setting_kind(setting);
    int value = settings->values[setting] + steps * kind->step;
    if (wrap && (value < kind->low || value > kind->high)) {
        value = steps > 0 ? kind->low : kind->high;
    }
    settings->values[setting] = SDL_max(kind->low, SDL_min(value, kind->high));
}

bool az_settings_save(AzSettings *settings)
{
    // A newer version may have written the file since it was read.
    AzSettings on_disk = {.bindings = settings->bindings};
    az_store_read(&settings->store, read_settings, &on_disk);
    cJSON *root = settings->store.root;
    for (int i = 0; i < AZ_SETTING_COUNT; i++) {
        const AzSettingKind *kind = az_setting_kind((AzSetting)i);
        az_store_set(root, kind->key, json_of(kind, settings->values[i]));
    }
    az_store_set(root, "language", cJSON_CreateString(settings->language));
    az_bindings_write(&settings->bindings, az_store_section(root, "controls"));
    return az_store_write(&settings->store);
}

void az_settings_close(AzSettings *settings)
{
    az_store_close(&settings->store);
}
