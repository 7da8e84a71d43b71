// What the palette offers: every type of object, and the ways in which some are often set up.
#pragma once

#include "map/edit/edit.h"

typedef struct AzPreset {
    const char *name;
    const AzObjectType *type;
    const char *keys; ///< As JSON members, with a comma before each. It may be empty.
} AzPreset;

int az_preset_count(void);
AzPreset az_preset(int index);

bool az_edit_place_preset(AzEdit *edit, AzPreset preset, const AzPose *pose);
