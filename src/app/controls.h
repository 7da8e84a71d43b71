// From keys, the mouse and gamepads to the input of each tick, and to steps through menus.
#pragma once

#include "objects/input.h"
#include "profile/settings.h"
#include "ui/widgets.h"

/// Starts zeroed. Masks have a bit for each AzAction.
typedef struct AzControls {
    unsigned keys[2], buttons, clicked; ///< Held down, by each means.
    unsigned tapped;  ///< Pressed since the last tick, so that the quickest tap counts.
    AzVec2 sticks[2]; ///< Left and right, with y up.
    AzVec2 stuck;     ///< Where the left one was when another device was last used. It must move to
                      ///< count again.
    bool stick_asleep;
    AzNudge leaning; ///< The way that the left one points, as menus see it.
    double dead_zone;

    bool leading;   ///< A mouse button is held, to walk towards `lead`.
    AzVec2 lead;    ///< At most 1 long.
    AzVec2 pointed; ///< The direction of the pointer, while it is in use. Otherwise zero.

    AzVec2 move;
} AzControls;

/// What an event means, besides its effect on the controls.
typedef struct AzGesture {
    AzAction action; ///< One that was just pressed, or AZ_ACTION_COUNT.
    AzNudge nudge;
    bool has_device;
    AzDevice device;
} AzGesture;

AzGesture az_controls_handle(AzControls *controls, const AzSettings *settings,
                             const SDL_Event *event);

/// Presses an action with the mouse, until its button is let go.
void az_controls_click(AzControls *controls, AzAction action);

AzInput az_controls_tick(AzControls *controls);

/// Where a shot would go. Zero for the way that the player faces.
AzVec2 az_controls_aim(const AzControls *controls);

bool az_controls_rewinding(const AzControls *controls);

/// Forgets taps and the speed that was built up, but not what is held.
void az_controls_halt(AzControls *controls);
