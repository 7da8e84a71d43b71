// Buttons that show an action's key beside its label.
#pragma once

#include "ui/widgets.h"

/// In the interface's units.
#define AZ_KEY_BUTTON_HEIGHT 28

enum {
    AZ_MOST_KEY_BUTTONS = 8
};

typedef struct AzKeyButton {
    AzAction action;
    const char *label;
} AzKeyButton;

/// Draws up to AZ_MOST_KEY_BUTTONS, column by column, at the area's bottom. Returns the action of
/// the one that the pointer is on, or AZ_NO_ACTION.
AzAction az_key_buttons_draw(const AzUi *ui, AzRect area, int columns, const AzKeyButton *buttons,
                             int count);
