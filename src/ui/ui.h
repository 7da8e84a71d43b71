// What every widget is drawn with, and the input that it answers in one frame.
#pragma once

#include "content/words.h"
#include "profile/bindings.h"
#include "ui/circles.h"
#include "ui/layout.h"
#include "ui/widget_log.h"

/// One step through a menu, from any device.
typedef enum AzMenuStep {
    AZ_MENU_NONE,
    AZ_MENU_UP,
    AZ_MENU_LEFT,
    AZ_MENU_DOWN,
    AZ_MENU_RIGHT,
    AZ_MENU_ACCEPT,
    AZ_MENU_BACK,
    AZ_MENU_CLICK,
} AzMenuStep;

typedef enum AzDevice {
    AZ_KEYBOARD,
    AZ_MOUSE,
    AZ_GAMEPAD,
    AZ_TOUCHSCREEN
} AzDevice;

typedef struct AzUi {
    AzCanvas *canvas;
    const AzWords *words;
    const AzBindings *bindings;
    AzWindowSize screen;
    double density;  ///< Pixels in one of the system's points.
    double scale;    ///< Pixels in one unit of the interface.
    AzDevice device; ///< The last that was used.
    AzVec2 pointer;
    bool pointer_moved;
    AzVec2 drag_from; ///< Where the finger that is scrolling came down,
    AzVec2 dragged;   ///< and how far it has moved things in this frame.
    bool scrolled;    ///< Set by a list that has moved that far, so a flick can go on.
    AzRect clip;      ///< Unless it has no width, widgets show and answer only inside it.
    AzMenuStep menu_step;
    int page; ///< How often the player has turned the page of a text that is too long to show.
    bool stepped, chose; ///< Set by widgets, for the sound.
    AzWidgetLog *log;    ///< Unless it is NULL, it gets the place of each label that is drawn.
} AzUi;

/// Where the pointer is while no finger is down.
#define AZ_NOWHERE ((AzVec2){-1, -1})

/// The label under which the log has each place that a finger can press.
#define AZ_TARGET_LABEL "[target]"
