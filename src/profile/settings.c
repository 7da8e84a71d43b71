#include "profile/settings.h"

#include <stddef.h>

#define NAMES(...) ((const char *const[]){__VA_ARGS__})

#define ROW(field, name, value, ...)                                                               \
    {.key = (name), .offset = offsetof(AzSettings, field), .initial = (value), __VA_ARGS__},
#define SWITCH(field, name, value)                                                                 \
    ROW(field, name, value, .kind = AZ_SETTING_SWITCH, .high = 1, .step = 1)
#define PERCENT(field, name, value, least, most, by)                                               \
    ROW(field, name, value, .kind = AZ_SETTING_PERCENT, .low = (least), .high = (most),            \
        .step = (by))
#define CHOICE(field, name, value, ...)                                                            \
    ROW(field, name, value, .kind = AZ_SETTING_CHOICE, .high = AZ_COUNT(NAMES(__VA_ARGS__)) - 1,   \
        .step = 1, .names = NAMES(__VA_ARGS__))

static const AzSetting SETTINGS[] = {AZ_SETTINGS(SWITCH, PERCENT, CHOICE)};

int az_setting_count(void)
{
    return AZ_COUNT(SETTINGS);
}

const AzSetting *az_setting_at(int index)
{
    return &SETTINGS[index];
}

int az_settings_get(const AzSettings *settings, const AzSetting *setting)
{
    const void *field = (const char *)settings + setting->offset;
    if (setting->kind == AZ_SETTING_SWITCH) {
        return *(const bool *)field ? 1 : 0;
    }
    return *(const int *)field;
}

static void set(AzSettings *settings, const AzSetting *setting, int value)
{
    void *field = (char *)settings + setting->offset;
    if (setting->kind == AZ_SETTING_SWITCH) {
        *(bool *)field = value != 0;
    } else {
        *(int *)field = value;
    }
}

// Returns `current` if the value is absent or faulty.
static int read_value(AzDocument *document, const cJSON *value, const AzSetting *setting,
                      int current)
{
    bool on = current != 0;
    switch (setting->kind) {
    case AZ_SETTING_SWITCH:
        az_read_bool(document, value, &on);
        return on ? 1 : 0;
    case AZ_SETTING_PERCENT:
        az_read_integer(document, value, setting->low, setting->high, &current);
        break;
    case AZ_SETTING_CHOICE:
        az_read_choice(document, value, setting->names, setting->high + 1, &current);
        break;
    }
    return current;
}

static cJSON *to_json(const AzSetting *setting, int value)
{
    if (setting->kind == AZ_SETTING_CHOICE) {
        return cJSON_CreateString(setting->names[value]);
    }
    return setting->kind == AZ_SETTING_SWITCH ? cJSON_CreateBool(value) : cJSON_CreateNumber(value);
}

static bool read_settings(AzFields *fields, void *context)
{
    AzSettings *settings = context;
    for (int i = 0; i < AZ_COUNT(SETTINGS); i++) {
        const AzSetting *setting = &SETTINGS[i];
        set(settings, setting,
            read_value(fields->document, az_field(fields, setting->key), setting,
                       az_settings_get(settings, setting)));
    }
    const char *language = NULL;
    if (az_read_text(fields->document, az_field(fields, "language"), &language)) {
        SDL_strlcpy(settings->language, language, sizeof settings->language);
    }
    az_bindings_read(&settings->bindings, fields->document, az_field(fields, "controls"));
    return true;
}

// A copy of the values, which owns nothing.
static AzSettings values_of(const AzSettings *settings)
{
    AzSettings values = *settings;
    values.store = (AzStore){0};
    values.saved = NULL;
    return values;
}

void az_settings_open(AzSettings *settings, const char *folder)
{
    *settings = (AzSettings){.bindings = az_bindings_default()};
    for (int i = 0; i < AZ_COUNT(SETTINGS); i++) {
        set(settings, &SETTINGS[i], SETTINGS[i].initial);
    }
    az_store_open(&settings->store, folder, "settings.json", AZ_SETTINGS_FORMAT);
    az_store_read(&settings->store, read_settings, settings);
    settings->saved = az_allocate(1, sizeof *settings->saved);
    *settings->saved = values_of(settings);
}

void az_settings_step(AzSettings *settings, const AzSetting *setting, int steps, bool wrap)
{
    int value = az_settings_get(settings, setting) + steps * setting->step;
    if (value < setting->low) {
        value = wrap ? setting->high : setting->low;
    } else if (value > setting->high) {
        value = wrap ? setting->low : setting->high;
    }
    set(settings, setting, value);
}

// Makes in `merged` the changes that led from `before` to `after`.
static void merge(AzSettings *merged, const AzSettings *before, const AzSettings *after)
{
    for (int i = 0; i < AZ_COUNT(SETTINGS); i++) {
        int value = az_settings_get(after, &SETTINGS[i]);
        if (value != az_settings_get(before, &SETTINGS[i])) {
            set(merged, &SETTINGS[i], value);
        }
    }
    if (strcmp(after->language, before->language) != 0) {
        SDL_strlcpy(merged->language, after->language, sizeof merged->language);
    }
    az_bindings_merge(&merged->bindings, &before->bindings, &after->bindings);
}

bool az_settings_save(AzSettings *settings)
{
    AzSettings merged = values_of(settings->saved);
    az_store_read(&settings->store, read_settings, &merged);
    merge(&merged, settings->saved, settings);
    cJSON *root = settings->store.root;
    for (int i = 0; i < AZ_COUNT(SETTINGS); i++) {
        const AzSetting *setting = &SETTINGS[i];
        az_store_set(root, setting->key, to_json(setting, az_settings_get(&merged, setting)));
    }
    az_store_set(root, "language", cJSON_CreateString(merged.language));
    az_bindings_write(&merged.bindings, az_store_section(root, "controls"));
    if (!az_store_write(&settings->store)) {
        return false;
    }
    *settings->saved = values_of(settings);
    return true;
}

void az_settings_close(AzSettings *settings)
{
    az_store_close(&settings->store);
    free(settings->saved);
    settings->saved = NULL;
}
