#include "ui/fingers.h"

/// In points: how far a finger may slip in a tap, and the least gap that a pinch is measured by.
#define LONGEST_TAP 10
#define NARROWEST_PINCH 20

/// A finger's velocity is a mean over about this long, and is zero after a rest of that long.
#define VELOCITY_SECONDS 0.04
#define REST_SECONDS 0.1

/// A flick loses two thirds of its speed in this long.
#define FLICK_SECONDS 0.3

/// In points a second. A list that moves faster is not tapped, but stopped.
#define FASTEST_TAPPED_LIST 120

bool az_is_finger_event(const SDL_Event *event)
{
    if (event->type != SDL_FINGERDOWN && event->type != SDL_FINGERMOTION &&
        event->type != SDL_FINGERUP) {
        return false;
    }
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(event->tfinger.touchId);
    return event->tfinger.touchId != SDL_MOUSE_TOUCHID &&
           type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

bool az_is_mouse_event_from_finger(const SDL_Event *event)
{
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        return event->button.which == SDL_TOUCH_MOUSEID;
    }
    return event->type == SDL_MOUSEMOTION && event->motion.which == SDL_TOUCH_MOUSEID;
}

// A press takes a free place, unless the same finger's release was lost. Otherwise AZ_NONE.
static int find_finger(const AzFingers *fingers, const SDL_TouchFingerEvent *event)
{
    int spare = AZ_NONE;
    for (int i = AZ_MOST_FINGERS - 1; i >= 0; i--) {
        const AzFinger *finger = &fingers->items[i];
        if (!finger->down) {
            spare = i;
        } else if (finger->id == event->fingerId && finger->device == event->touchId) {
            return i;
        }
    }
    return event->type == SDL_FINGERDOWN ? spare : AZ_NONE;
}

static const AzFinger *find_partner(const AzFingers *fingers, const AzFinger *finger)
{
    for (int i = 0; i < AZ_MOST_FINGERS; i++) {
        if (fingers->items[i].down && &fingers->items[i] != finger) {
            return &fingers->items[i];
        }
    }
    return NULL;
}

static void press(AzFingers *fingers, AzFinger *finger, const SDL_TouchFingerEvent *event,
                  AzVec2 at, double density)
{
    for (int i = 0; i < AZ_MOST_FINGERS; i++) {
        fingers->items[i].alone = false;
    }
    *finger = (AzFinger){.down = true,
                         .alone = !find_partner(fingers, finger),
                         .caught_flick = az_length2(fingers->flick) > FASTEST_TAPPED_LIST * density,
                         .device = event->touchId,
                         .id = event->fingerId,
                         .from = at,
                         .at = at,
                         .moved_at = event->timestamp};
    fingers->flick = (AzVec2){0, 0};
}

static double seconds_at_rest(const AzFinger *finger, const SDL_TouchFingerEvent *event)
{
    return az_max(1, event->timestamp - finger->moved_at) / 1000;
}

static void drag(const AzFingers *fingers, AzFinger *finger, double seconds, double density,
                 AzGesture *gesture)
{
    AzVec2 moved = az_subtract2(gesture->at, finger->at);
    double kept = exp(-seconds / VELOCITY_SECONDS);
    finger->velocity =
        az_add2(az_scale2(finger->velocity, kept), az_scale2(moved, (1 - kept) / seconds));
    gesture->kind = AZ_GESTURE_DRAG;
    gesture->shift = moved;
    const AzFinger *partner = find_partner(fingers, finger);
    if (partner) {
        double least = NARROWEST_PINCH * density;
        gesture->shift = az_scale2(moved, 0.5);
        gesture->middle = az_scale2(az_add2(gesture->at, partner->at), 0.5);
        gesture->zoom = az_max(least, az_length2(az_subtract2(gesture->at, partner->at))) /
                        az_max(least, az_length2(az_subtract2(finger->at, partner->at)));
    }
    finger->at = gesture->at;
}

AzGesture az_fingers_handle(AzFingers *fingers, const SDL_TouchFingerEvent *event,
                            AzWindowSize screen, double density)
{
    int index = find_finger(fingers, event);
    if (index == AZ_NONE) {
        return (AzGesture){0};
    }
    AzFinger *finger = &fingers->items[index];
    AzVec2 at = {(double)event->x * screen.width, (double)event->y * screen.height};
    AzGesture gesture = {.finger = index, .at = at, .middle = at, .zoom = 1};
    if (event->type == SDL_FINGERDOWN) {
        press(fingers, finger, event, at, density);
        fingers->screen_width = screen.width;
        gesture.kind = AZ_GESTURE_PRESS;
    }
    finger->dragged |= az_length2(az_subtract2(at, finger->from)) > LONGEST_TAP * density;
    if (event->type == SDL_FINGERUP) {
        finger->down = false;
        if (seconds_at_rest(finger, event) > REST_SECONDS) {
            finger->velocity = (AzVec2){0, 0};
        }
        gesture.kind =
            finger->dragged || finger->caught_flick ? AZ_GESTURE_RELEASE : AZ_GESTURE_TAP;
    } else if (finger->dragged) {
        drag(fingers, finger, seconds_at_rest(finger, event), density, &gesture);
        finger->moved_at = event->timestamp;
    }
    gesture.from = finger->from;
    gesture.alone = finger->alone;
    return gesture;
}

void az_fingers_scroll(AzFingers *fingers, const AzGesture *gesture)
{
    if (gesture->kind == AZ_GESTURE_DRAG) {
        fingers->scroll_from = gesture->from;
        fingers->scrolled = az_add2(fingers->scrolled, gesture->shift);
    } else if (gesture->kind == AZ_GESTURE_RELEASE && gesture->alone) {
        fingers->flick = fingers->items[gesture->finger].velocity;
    }
}

void az_fingers_advance(AzFingers *fingers, double seconds)
{
    double kept = exp(-seconds / FLICK_SECONDS);
    fingers->scrolled =
        az_add2(fingers->scrolled, az_scale2(fingers->flick, FLICK_SECONDS * (1 - kept)));
    fingers->flick = az_scale2(fingers->flick, az_length2(fingers->flick) > 1 ? kept : 0);
}

bool az_fingers_may_tap(const AzFingers *fingers)
{
    for (int i = 0; i < AZ_MOST_FINGERS; i++) {
        if (fingers->items[i].down && !fingers->items[i].dragged) {
            return true;
        }
    }
    return false;
}

AzGesture az_fingers_cancel(AzFingers *fingers, int index)
{
    AzFinger finger = fingers->items[index];
    fingers->items[index].down = false;
    return (AzGesture){.kind = finger.down ? AZ_GESTURE_CANCEL : AZ_GESTURE_NONE,
                       .finger = index,
                       .from = finger.from,
                       .at = finger.at,
                       .middle = finger.at,
                       .zoom = 1};
}

void az_fingers_forget(AzFingers *fingers)
{
    *fingers = (AzFingers){0};
}
