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

void az_settings_open(AzSettings *settings, const char *folder)
{
    *settings = (AzSettings){.bindings = az_bindings_default()};
    for (int i = 0; i < AZ_COUNT(SETTINGS); i++) {
        set(settings, &SETTINGS[i], SETTINGS[i].initial);
    }
    az_store_open(&settings->store, folder, "settings.json", AZ_SETTINGS_FORMAT);
    az_store_read(&settings->store, read_settings, settings);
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

bool az_settings_save(AzSettings *settings)
{
    // A newer version may have written the file since it was read.
    AzSettings on_disk = {.bindings = settings->bindings};
    az_store_read(&settings->store, read_settings, &on_disk);
    cJSON *root = settings->store.root;
    for (int i = 0; i < AZ_COUNT(SETTINGS); i++) {
        const AzSetting *setting = &SETTINGS[i];
        az_store_set(root, setting->key, to_json(setting, az_settings_get(settings, setting)));
    }
    az_store_set(root, "language", cJSON_CreateString(settings->language));
    az_bindings_write(&settings->bindings, az_store_section(root, "controls"));
    return az_store_write(&settings->store);
}

void az_settings_close(AzSettings *settings)
{
    az_store_close(&settings->store);
}
