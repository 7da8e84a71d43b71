// The player's settings. One list drives the struct, the file and the menu.
#pragma once

#include "profile/bindings.h"
#include "profile/store.h"

#define AZ_SETTINGS_FORMAT 1

typedef enum AzProjection {
    AZ_EQUIDISTANT,
    AZ_POINCARE,
    AZ_KLEIN
} AzProjection;

/// What a wide window keeps beside the disc.
typedef enum AzBeside {
    AZ_BESIDE_NOTHING,
    AZ_BESIDE_ATLAS,
    AZ_BESIDE_MODEL
} AzBeside;

/// Every setting, in the order of the menu. Each line gives a field of AzSettings, its key in the
/// file, and its default. A percentage adds its least, its most and its step, and a choice its
/// names. The language files need "setting.KEY", and "value.NAME" for each name.
// clang-format off
#define AZ_SETTINGS(SWITCH, PERCENT, CHOICE) \
    SWITCH(fullscreen, "fullscreen", false) \
    SWITCH(vsync, "vsync", true) \
    PERCENT(music, "music", 60, 0, 100, 10) \
    PERCENT(effects, "effects", 80, 0, 100, 10) \
    PERCENT(interface_size, "interface", 100, 75, 150, 25) \
    CHOICE(projection, "projection", AZ_EQUIDISTANT, \
           [AZ_EQUIDISTANT] = "equidistant", [AZ_POINCARE] = "poincare", [AZ_KLEIN] = "klein") \
    PERCENT(zoom, "zoom", 100, 75, 200, 25) \
    CHOICE(beside, "beside", AZ_BESIDE_ATLAS, \
           [AZ_BESIDE_NOTHING] = "nothing", [AZ_BESIDE_ATLAS] = "atlas", [AZ_BESIDE_MODEL] = "model") \
    SWITCH(trail, "trail", true) \
    SWITCH(paths, "paths", true) \
    SWITCH(tile_steps, "tileSteps", true) \
    SWITCH(half_speed, "halfSpeed", false) \
    SWITCH(plain_floors, "plainFloors", false) \
    SWITCH(reduced_motion, "reducedMotion", false) \
    PERCENT(dead_zone, "deadZone", 20, 5, 50, 5)
// clang-format on

#define AZ_BOOL_FIELD(field, ...) bool field;
#define AZ_INT_FIELD(field, ...) int field;

typedef struct AzSettings {
    AZ_SETTINGS(AZ_BOOL_FIELD, AZ_INT_FIELD, AZ_INT_FIELD)
    char language[16]; ///< Empty to follow the system.
    AzBindings bindings;
    AzStore store;
    struct AzSettings *saved; ///< The values as they were opened or last saved.
} AzSettings;

#undef AZ_BOOL_FIELD
#undef AZ_INT_FIELD

typedef enum AzSettingKind {
    AZ_SETTING_SWITCH,
    AZ_SETTING_PERCENT,
    AZ_SETTING_CHOICE,
} AzSettingKind;

/// One line of AZ_SETTINGS. A switch runs from 0 to 1, and a choice over its names.
typedef struct AzSetting {
    const char *key;
    AzSettingKind kind;
    size_t offset; ///< Of its field.
    int initial, low, high, step;
    const char *const *names;
} AzSetting;

int az_setting_count(void);
const AzSetting *az_setting_at(int index);

/// `folder` may be NULL. A faulty value is reported on standard error and keeps its default.
void az_settings_open(AzSettings *settings, const char *folder);

int az_settings_get(const AzSettings *settings, const AzSetting *setting);

/// Moves a value up or down. Past an end it stops, or with `wrap` starts over from the other end.
void az_settings_step(AzSettings *settings, const AzSetting *setting, int steps, bool wrap);

/// Writes only what has changed here, so that two games at once lose nothing of each other's.
bool az_settings_save(AzSettings *settings);

void az_settings_close(AzSettings *settings);
