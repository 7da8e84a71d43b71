// Saying where a pose is, in the words that a map would use.
#pragma once

#include "world/level.h"

/// `"patch": "hall", "at": [1.5, -0.25]`, ready to paste into an object. The caller frees it.
char *az_address_of(const AzLevel *level, const AzPose *pose);

typedef struct AzLabel {
    char text[96];
} AzLabel;

/// A short name for a patch: its own, its index, or its space's and its number there.
AzLabel az_patch_label(const AzLevel *level, int patch);
