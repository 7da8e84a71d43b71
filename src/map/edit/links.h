// Standing a pair of links on the floor.
#pragma once

#include "map/edit/edit.h"

/// A free-standing link's ends in one patch, as seen by someone about to enter.
typedef struct AzDoorway {
    AzPatchId patch;
    AzVec3 left, right;
} AzDoorway;

typedef struct AzLinkStyle {
    bool mirror, resize, two_sided;
} AzLinkStyle;

bool az_edit_link(AzEdit *edit, const AzDoorway ends[2], AzLinkStyle style);
