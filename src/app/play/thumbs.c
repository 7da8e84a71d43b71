#include "app/play/thumbs.h"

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

static AzThumbJob job_of_button(AzAction action)
{
    if (action == AZ_ACTION_USE || action == AZ_ACTION_REWIND || action == AZ_ACTION_FARTHER) {
        return AZ_THUMB_HOLDS;
    }
    return action == AZ_ACTION_FIRE ? AZ_THUMB_AIMS : AZ_THUMB_CHOOSES;
}

static AzThumb give_job(AzVec2 at, const AzThumbScene *scene)
{
    const AzActionPlaces *buttons = az_action_at(scene->card_buttons, at) != AZ_NO_ACTION
                                        ? scene->card_buttons
                                        : scene->buttons;
    AzThumb thumb = {.job = AZ_THUMB_STICK, .action = az_action_at(buttons, at), .origin = at};
    bool on_disc = az_length2(az_subtract2(at, scene->view->centre)) < scene->view->disc;
    if (thumb.action != AZ_NO_ACTION) {
        thumb.job = job_of_button(thumb.action);
        thumb.place = buttons->of[thumb.action];
    } else if (scene->explorable.width > 0) {
        thumb.job = az_rect_contains(scene->explorable, at) ? AZ_THUMB_EXPLORES : AZ_THUMB_IDLE;
    } else if (on_disc && !scene->by_tiles) {
        thumb.job = AZ_THUMB_LEADS;
        thumb.origin = scene->view->centre;
    }
    return thumb;
}

// A stick trails after its finger, so that turning back never takes more than its own width.
static void tilt(AzThumb *thumb, AzVec2 at, double scale)
{
    double reach = AZ_STICK_REACH * scale;
    AzVec2 offset = az_subtract2(at, thumb->origin);
    thumb->tilt = az_scale2(offset, 1 / az_max(reach, az_length2(offset)));
    if (thumb->job == AZ_THUMB_STICK) {
        thumb->origin = az_subtract2(at, az_scale2(thumb->tilt, reach));
    }
}

static void swipe(AzThumbs *thumbs, AzThumb *thumb)
{
    AzVec2 way = az_unit2(thumb->tilt);
    if (az_length2(thumb->tilt) < STEP_AGAIN) {
        thumb->last_step = (AzVec2){0, 0};
    } else if (az_length2(thumb->tilt) >= STEP && az_dot2(way, thumb->last_step) < TURN_COSINE) {
        thumb->last_step = way;
        az_controls_swipe(thumbs->controls, az_conjugate2(way));
        thumbs->swipes++;
    }
}

static void walk(AzThumbs *thumbs, const AzGesture *gesture, const AzThumbScene *scene)
{
    AzThumb *thumb = &thumbs->items[gesture->finger];
    tilt(thumb, gesture->at, scene->scale);
    if (az_length2(thumb->tilt) > STILL) {
        thumbs->walker = gesture->finger;
    }
    if (scene->by_tiles) {
        swipe(thumbs, thumb);
    }
}

static AzAction aim(AzControls *controls, AzThumb *thumb, const AzGesture *gesture, double scale)
{
    tilt(thumb, gesture->at, scale);
    bool is_aimed = az_length2(thumb->tilt) >= AIMED;
    controls->thumb_aim = is_aimed ? az_conjugate2(az_unit2(thumb->tilt)) : (AzVec2){0, 0};
    thumb->has_aimed |= is_aimed;
    if (!az_gesture_ends(gesture) || (thumb->has_aimed && !is_aimed)) {
        return AZ_NO_ACTION;
    }
    az_controls_touch(controls, AZ_ACTION_FIRE);
    return AZ_ACTION_FIRE;
}

// A finger that slides off the button meant to walk.
static AzAction choose(AzThumb *thumb, const AzGesture *gesture, const AzThumbScene *scene)
{
    double slack = BUTTON_SLACK * scene->scale;
    if (!az_rect_contains(az_rect_inset(thumb->place, -slack, -slack), gesture->at)) {
        thumb->job = scene->explorable.width > 0 ? AZ_THUMB_IDLE : AZ_THUMB_STICK;
        thumb->action = AZ_NO_ACTION;
    }
    return az_gesture_ends(gesture) ? thumb->action : AZ_NO_ACTION;
}

AzAction az_thumbs_follow(AzThumbs *thumbs, const AzGesture *gesture, const AzThumbScene *scene)
{
    AzThumb *thumb = &thumbs->items[gesture->finger];
    bool is_new = gesture->kind == AZ_GESTURE_PRESS;
    if (is_new) {
        *thumb = give_job(gesture->at, scene);
    }
    if (thumb->job == AZ_THUMB_STICK || thumb->job == AZ_THUMB_LEADS) {
        walk(thumbs, gesture, scene);
    } else if (thumb->job == AZ_THUMB_AIMS) {
        return aim(thumbs->controls, thumb, gesture, scene->scale);
    } else if (thumb->job == AZ_THUMB_CHOOSES) {
        return choose(thumb, gesture, scene);
    } else if (thumb->job == AZ_THUMB_HOLDS && is_new) {
        az_controls_touch(thumbs->controls, thumb->action);
        return thumb->action;
    }
    return AZ_NO_ACTION;
}

void az_thumbs_update(AzThumbs *thumbs, const AzFingers *fingers)
{
    AzControls *controls = thumbs->controls;
    controls->touched = 0;
    controls->thumb_move = (AzVec2){0, 0};
    for (int i = 0; i < AZ_MOST_FINGERS; i++) {
        AzThumb *thumb = &thumbs->items[i];
        if (!fingers->items[i].down) {
            *thumb = (AzThumb){0};
        }
        bool walks = thumb->job == AZ_THUMB_STICK || thumb->job == AZ_THUMB_LEADS;
        if (thumb->job == AZ_THUMB_HOLDS) {
            controls->touched |= 1U << thumb->action;
        } else if (walks && (i == thumbs->walker || az_length2(controls->thumb_move) == 0)) {
            controls->thumb_move = az_speed_of(az_conjugate2(thumb->tilt), STILL, FULL_SPEED);
        }
    }
    if (!az_thumb_on(thumbs, AZ_ACTION_FIRE) && !az_controls_holds(controls, AZ_ACTION_FIRE)) {
        controls->thumb_aim = (AzVec2){0, 0};
    }
}

const AzThumb *az_thumb_on(const AzThumbs *thumbs, AzAction action)
{
    for (int i = 0; i < AZ_MOST_FINGERS; i++) {
        if (thumbs->items[i].job != AZ_THUMB_IDLE && thumbs->items[i].action == action) {
            return &thumbs->items[i];
        }
    }
    return NULL;
}

const AzThumb *az_thumb_on_stick(const AzThumbs *thumbs)
{
    const AzThumb *thumb = &thumbs->items[thumbs->walker];
    return thumb->job == AZ_THUMB_STICK && az_length2(thumb->tilt) > 0 ? thumb : NULL;
}
