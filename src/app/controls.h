// From keys, the mouse, gamepads and fingers to the input of each tick, and to steps through menus.
#pragma once

#include "objects/input.h"
#include "profile/settings.h"
#include "ui/widgets.h"

enum {
    AZ_MOST_WAITING_STEPS = 32
};

/// Starts zeroed. Masks have a bit for each AzAction, and directions have y up.
typedef struct AzControls {
    unsigned first_keys, second_keys, buttons, clicked, touched; ///< Held down, by each means.
    unsigned tapped; ///< Pressed since the last tick, so that the quickest tap counts.

    AzVec2 left_stick, right_stick;
    double dead_zone;
    /// A key or a click overrules the left stick, which may be stuck, until that moves again.
    bool stick_overruled;
    AzVec2 overruled_at;
    bool stick_stepped; ///< It has made a step in a menu, and has not yet been let go.

    bool has_pointer;       ///< Its place has been reported at least once.
    bool following_pointer; ///< A mouse button is held, to walk by `pointer_move`.
    AzVec2 pointer_move;    ///< At most 1 long.
    AzVec2 pointer_aim;     ///< Zero unless the pointer is in use.

    AzVec2 touch_move; ///< At most 1 long.
    AzVec2 touch_aim;  ///< It lasts until the shot. Zero for none.

    AzVec2 move;  ///< Of the last tick,
    bool by_keys; ///< and whether keys or a D-pad were the last to ask for it.

    // For walking a tile at a time.
    AzVec2 steps[AZ_MOST_WAITING_STEPS]; ///< One for each press of a direction, oldest first.
    int step_count;
    AzAction newest_direction;
    int held_ticks; ///< Since the last such press.
} AzControls;

static inline bool az_action_is_direction(AzAction action)
{
    return action >= AZ_ACTION_UP && action <= AZ_ACTION_RIGHT;
}

/// What an event means, besides its effect on the controls.
typedef struct AzEventMeaning {
    AzAction action; ///< One that was just pressed, or AZ_NO_ACTION.
    AzMenuStep menu_step;
    bool has_device; ///< The player has just used `device`.
    AzDevice device;
} AzEventMeaning;

AzEventMeaning az_controls_handle(AzControls *controls, const AzSettings *settings,
                                  const SDL_Event *event);

/// The key that an event presses. SDL_SCANCODE_UNKNOWN for a repeat, and for any other event.
SDL_Scancode az_pressed_key(const SDL_Event *event);

/// Presses an action with the mouse, until its button is let go. Accepts AZ_NO_ACTION.
void az_controls_click(AzControls *controls, AzAction action);

/// Presses an action with a finger, for as long as its bit is left in `touched`.
void az_controls_touch(AzControls *controls, AzAction action);

/// Adds the one step of a swipe. A finger that stays there waits longer than a key to repeat it.
void az_controls_swipe(AzControls *controls, AzVec2 direction);

/// The same direction, with a length that rises from 0 at `still` to 1 at `full`.
AzVec2 az_speed_of(AzVec2 offset, double still, double full);

/// Tells it where the pointer is from the player, in radii of the view's disc, and whether shots
/// are to go that way.
void az_controls_point(AzControls *controls, AzVec2 offset, bool aims);

AzInput az_controls_tick(AzControls *controls);

/// Where a shot would go. Zero for the way that the player faces.
AzVec2 az_controls_aim(const AzControls *controls);

/// At most 1 long, and zero inside the dead zone.
AzVec2 az_controls_right_stick(const AzControls *controls);

/// Whether it is down, or has been since the last tick.
bool az_controls_holds(const AzControls *controls, AzAction action);

/// Where the keys or the left stick point at this instant. It is at most 1 long.
AzVec2 az_controls_direction(const AzControls *controls);

void az_controls_add_step(AzControls *controls, AzVec2 direction);

/// The oldest step that is waiting. With none, it is a direction that has been held for long enough
/// to repeat, or zero.
AzVec2 az_controls_take_step(AzControls *controls);

/// Forgets taps, steps and the speed that was built up, but not what is held.
void az_controls_halt(AzControls *controls);
