// The stick and the buttons that are drawn on a touch screen while a level is played.
#pragma once

#include "ui/widgets.h"

/// In the interface's units: how far a thumb goes from its start for a full tilt of a stick.
#define AZ_STICK_REACH 34

typedef struct AzTouchButton {
    AzAction action;
    const char *label;
    bool pressed;
    bool is_highlighted; ///< It is what the level is waiting for.
    AzVec2 tilt;         ///< Of one that is dragged to aim, with y down. At most 1 long.
} AzTouchButton;

void az_touch_button_draw(const AzUi *ui, const AzTouchButton *button, AzRect place);

typedef struct AzTouchStick {
    AzVec2 centre;
    double radius;
    AzVec2 tilt; ///< With y down. At most 1 long.
    bool held;
    bool steps; ///< It has an arrow for each of the four ways.
} AzTouchStick;

void az_touch_stick_draw(const AzUi *ui, const AzTouchStick *stick);
