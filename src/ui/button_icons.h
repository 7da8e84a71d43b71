// Small line drawings, for the buttons that fingers press.
#pragma once

#include "ui/ui.h"

/// In the interface's units.
#define AZ_ICON_SIZE 24

typedef enum AzButtonIcon {
    AZ_ICON_NONE,
    AZ_ICON_BACK,
    AZ_ICON_CLOSE,
    AZ_ICON_FIRE,
    AZ_ICON_REWIND,
    AZ_ICON_RESTART,
    AZ_ICON_HINT,
    AZ_ICON_MENU,
    AZ_ICON_ATLAS,
    AZ_ICON_TIMELINE,
    AZ_ICON_MARKER,
    AZ_ICON_FARTHER,
} AzButtonIcon;

/// AZ_ICON_NONE if it has none.
AzButtonIcon az_button_icon_of(AzAction action);

/// The colour should be opaque, since the strokes overlap.
void az_button_icon_draw(const AzUi *ui, AzButtonIcon icon, AzVec2 middle, AzColor color);
