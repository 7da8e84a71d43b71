// The player's settings. One table drives the file and the menu.
#pragma once

#include "profile/bindings.h"
#include "profile/store.h"

#define AZ_SETTINGS_FORMAT 1

typedef enum AzSetting {
    AZ_SETTING_FULLSCREEN,
    AZ_SETTING_VSYNC,
    AZ_SETTING_MUSIC,
    AZ_SETTING_EFFECTS,
    AZ_SETTING_INTERFACE,
    AZ_SETTING_PROJECTION,
    AZ_SETTING_ZOOM,
    AZ_SETTING_HALF_SPEED,
    AZ_SETTING_PLAIN_FLOORS,
    AZ_SETTING_REDUCED_MOTION,
    AZ_SETTING_DEAD_ZONE,
    AZ_SETTING_COUNT
} AzSetting;

typedef enum AzProjection {
    AZ_EQUIDISTANT,
    AZ_POINCARE,
    AZ_KLEIN
} AzProjection;

/// A choice if it has `choices`, on or off if `high` is 1, and otherwise a percentage.
typedef struct AzSettingKind {
    const char *key;
    int fallback, low, high, step;
    const char *const *choices;
} AzSettingKind;

const AzSettingKind *az_setting_kind(AzSetting setting);

typedef struct AzSettings {
    AzStore store;
    int values[AZ_SETTING_COUNT];
    char language[16]; ///< Empty to follow the system.
    AzBindings bindings;
} AzSettings;

/// `folder` may be NULL. A faulty value is reported on standard error and keeps its default.
void az_settings_open(AzSettings *settings, const char *folder);

/// Moves a value by a step each way. Past an end it stops, or with `wrap` starts over.
void az_settings_step(AzSettings *settings, AzSetting setting, int steps, bool wrap);

bool az_settings_save(AzSettings *settings);

void az_settings_close(AzSettings *settings);
