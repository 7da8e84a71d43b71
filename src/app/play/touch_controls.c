#include "app/play/touch_controls.h"

#include "ui/touch_buttons.h"

/// Shares of a full tilt. The speed rises from the first to the second.
#define STILL 0.15
#define FULL_SPEED 0.85

/// A swipe is a step at the first tilt, and may be repeated after going back inside the second.
#define STEP 0.55
#define STEP_AGAIN 0.25

/// A swipe that turns through 70°, whose cosine this is, makes another step.
#define TURN_COSINE 0.34

/// A shot is aimed past this tilt. Coming back inside it calls the shot off.
#define AIMED 0.4

/// In the interface's units: how far a finger may stray from a button and still choose it.
#define BUTTON_SLACK 12

static AzTouchRole role_of_button(AzAction action)
{
    if (action == AZ_ACTION_USE || action == AZ_ACTION_REWIND || action == AZ_ACTION_FARTHER) {
        return AZ_TOUCH_HOLD_BUTTON;
    }
    return action == AZ_ACTION_FIRE ? AZ_TOUCH_AIM_BUTTON : AZ_TOUCH_TAP_BUTTON;
}

static AzTouch begin_touch(AzVec2 at, const AzTouchTargets *targets)
{
    const AzActionPlaces *buttons = az_action_at(targets->card_buttons, at) != AZ_NO_ACTION
                                        ? targets->card_buttons
                                        : targets->buttons;
    AzTouch touch = {.role = AZ_TOUCH_STICK, .action = az_action_at(buttons, at), .origin = at};
    bool on_disc = az_length2(az_subtract2(at, targets->view->centre)) < targets->view->disc;
    if (touch.action != AZ_NO_ACTION) {
        touch.role = role_of_button(touch.action);
        touch.place = buttons->of[touch.action];
    } else if (targets->draggable.width > 0) {
        touch.role = az_rect_contains(targets->draggable, at) ? AZ_TOUCH_DRAG_VIEW : AZ_TOUCH_IDLE;
    } else if (on_disc && !targets->by_tiles) {
        touch.role = AZ_TOUCH_WALK_TO;
        touch.origin = targets->view->centre;
    }
    return touch;
}

// A stick trails after its finger, so that turning back never takes more than its own width.
static void tilt(AzTouch *touch, AzVec2 at, double scale)
{
    double reach = AZ_STICK_REACH * scale;
    AzVec2 offset = az_subtract2(at, touch->origin);
    touch->tilt = az_scale2(offset, 1 / az_max(reach, az_length2(offset)));
    if (touch->role == AZ_TOUCH_STICK) {
        touch->origin = az_subtract2(at, az_scale2(touch->tilt, reach));
    }
}

static void swipe(AzTouchControls *touches, AzTouch *touch)
{
    AzVec2 way = az_unit2(touch->tilt);
    if (az_length2(touch->tilt) < STEP_AGAIN) {
        touch->last_step = (AzVec2){0, 0};
    } else if (az_length2(touch->tilt) >= STEP && az_dot2(way, touch->last_step) < TURN_COSINE) {
        touch->last_step = way;
        az_controls_swipe(touches->controls, az_conjugate2(way));
        touches->swipes++;
    }
}

static void walk(AzTouchControls *touches, const AzGesture *gesture, const AzTouchTargets *targets)
{
    AzTouch *touch = &touches->items[gesture->finger];
    tilt(touch, gesture->at, targets->scale);
    if (az_length2(touch->tilt) > STILL) {
        touches->walker = gesture->finger;
    }
    if (targets->by_tiles) {
        swipe(touches, touch);
    }
}

static AzAction aim(AzControls *controls, AzTouch *touch, const AzGesture *gesture, double scale)
{
    tilt(touch, gesture->at, scale);
    bool is_aimed = az_length2(touch->tilt) >= AIMED;
    controls->touch_aim = is_aimed ? az_conjugate2(az_unit2(touch->tilt)) : (AzVec2){0, 0};
    touch->has_aimed |= is_aimed;
    if (!az_gesture_ends(gesture) || (touch->has_aimed && !is_aimed)) {
        return AZ_NO_ACTION;
    }
    az_controls_touch(controls, AZ_ACTION_FIRE);
    return AZ_ACTION_FIRE;
}

// A finger that slides off the button meant to walk.
static AzAction choose(AzTouch *touch, const AzGesture *gesture, const AzTouchTargets *targets)
{
    double slack = BUTTON_SLACK * targets->scale;
    if (!az_rect_contains(az_rect_inset(touch->place, -slack, -slack), gesture->at)) {
        touch->role = targets->draggable.width > 0 ? AZ_TOUCH_IDLE : AZ_TOUCH_STICK;
        touch->action = AZ_NO_ACTION;
    }
    return az_gesture_ends(gesture) ? touch->action : AZ_NO_ACTION;
}

AzAction az_touch_controls_follow(AzTouchControls *touches, const AzGesture *gesture,
                                  const AzTouchTargets *targets)
{
    AzTouch *touch = &touches->items[gesture->finger];
    bool is_new = gesture->kind == AZ_GESTURE_PRESS;
    if (is_new) {
        *touch = begin_touch(gesture->at, targets);
    }
    if (touch->role == AZ_TOUCH_STICK || touch->role == AZ_TOUCH_WALK_TO) {
        walk(touches, gesture, targets);
    } else if (touch->role == AZ_TOUCH_AIM_BUTTON) {
        return aim(touches->controls, touch, gesture, targets->scale);
    } else if (touch->role == AZ_TOUCH_TAP_BUTTON) {
        return choose(touch, gesture, targets);
    } else if (touch->role == AZ_TOUCH_HOLD_BUTTON && is_new) {
        az_controls_touch(touches->controls, touch->action);
        return touch->action;
    }
    return AZ_NO_ACTION;
}

void az_touch_controls_update(AzTouchControls *touches, const AzFingers *fingers)
{
    AzControls *controls = touches->controls;
    controls->touched = 0;
    controls->touch_move = (AzVec2){0, 0};
    for (int i = 0; i < AZ_MOST_FINGERS; i++) {
        AzTouch *touch = &touches->items[i];
        if (!fingers->items[i].down) {
            *touch = (AzTouch){0};
        }
        bool walks = touch->role == AZ_TOUCH_STICK || touch->role == AZ_TOUCH_WALK_TO;
        if (touch->role == AZ_TOUCH_HOLD_BUTTON) {
            controls->touched |= 1U << touch->action;
        } else if (walks && (i == touches->walker || az_length2(controls->touch_move) == 0)) {
            controls->touch_move = az_speed_of(az_conjugate2(touch->tilt), STILL, FULL_SPEED);
        }
    }
    if (!az_touch_on(touches, AZ_ACTION_FIRE) && !az_controls_holds(controls, AZ_ACTION_FIRE)) {
        controls->touch_aim = (AzVec2){0, 0};
    }
}

const AzTouch *az_touch_on(const AzTouchControls *touches, AzAction action)
{
    for (int i = 0; i < AZ_MOST_FINGERS; i++) {
        if (touches->items[i].role != AZ_TOUCH_IDLE && touches->items[i].action == action) {
            return &touches->items[i];
        }
    }
    return NULL;
}

const AzTouch *az_touch_on_stick(const AzTouchControls *touches)
{
    const AzTouch *touch = &touches->items[touches->walker];
    return touch->role == AZ_TOUCH_STICK && az_length2(touch->tilt) > 0 ? touch : NULL;
}
