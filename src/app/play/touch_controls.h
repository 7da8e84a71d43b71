// What fingers do to the controls while a level is played: walking, holding buttons, and aiming.
// Each finger has one role, from where it comes down until it is lifted.
#pragma once

#include "app/controls.h"
#include "ui/fingers.h"
#include "ui/play_layout.h"

typedef enum AzTouchRole {
    AZ_TOUCH_IDLE,
    AZ_TOUCH_STICK,       ///< It tilts a stick that starts under it, and trails after it.
    AZ_TOUCH_WALK_TO,     ///< It is on the disc, and the player walks towards it.
    AZ_TOUCH_HOLD_BUTTON, ///< A button that works for as long as it is down.
    AZ_TOUCH_AIM_BUTTON,  ///< The button that shoots when it is let go.
    AZ_TOUCH_TAP_BUTTON,  ///< Any other button, which works when it is let go.
    AZ_TOUCH_DRAG_VIEW,   ///< It moves the atlas or the timeline, which is not done here.
} AzTouchRole;

typedef struct AzTouch {
    AzTouchRole role;
    AzAction action;  ///< Of its button,
    AzRect place;     ///< which is here.
    AzVec2 origin;    ///< Of its stick, or else where the player is drawn.
    AzVec2 tilt;      ///< With y down, and at most 1 long.
    AzVec2 last_step; ///< A unit vector, or zero if the next swipe may go any way.
    bool has_aimed;
} AzTouch;

/// Starts zeroed, but for `controls`.
typedef struct AzTouchControls {
    AzControls *controls;
    AzTouch items[AZ_MOST_FINGERS]; ///< As in AzFingers.
    int walker;                     ///< The last that has been tilted to walk.
    int swipes;                     ///< So far, with the taps that stand for one.
} AzTouchControls;

/// What is on the screen for a finger to come down on.
typedef struct AzTouchTargets {
    const AzActionPlaces *buttons, *card_buttons;
    const AzView *view;
    AzRect draggable; ///< The timeline or the large atlas, while nobody walks. Otherwise zeroed.
    bool by_tiles;
    double scale;
} AzTouchTargets;

/// Returns the action that has just been pressed, or AZ_NO_ACTION. A finger that is lifted keeps
/// its role until az_touch_controls_update.
AzAction az_touch_controls_follow(AzTouchControls *touches, const AzGesture *gesture,
                                  const AzTouchTargets *targets);

/// Frees the fingers that are no longer down, and tells the controls what the others hold. Call it
/// after each gesture, and before time passes.
void az_touch_controls_update(AzTouchControls *touches, const AzFingers *fingers);

/// The finger that is on an action's button, or NULL.
const AzTouch *az_touch_on(const AzTouchControls *touches, AzAction action);

/// The finger that has the stick, or NULL.
const AzTouch *az_touch_on_stick(const AzTouchControls *touches);
