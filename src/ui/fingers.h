// From a touch screen's events to gestures: presses, taps, drags and pinches, and the scrolling
// that goes on after a flick. Places are in pixels.
#pragma once

#include "ui/layout.h"

#include <SDL.h>

enum {
    AZ_MOST_FINGERS = 5 ///< Any more are ignored.
};

typedef enum AzGestureKind {
    AZ_GESTURE_NONE,
    AZ_GESTURE_PRESS,
    AZ_GESTURE_DRAG,    ///< The finger has moved, too far from its start to make a tap.
    AZ_GESTURE_TAP,     ///< It is lifted, and has not been dragged.
    AZ_GESTURE_RELEASE, ///< It is lifted, and this is no tap.
    AZ_GESTURE_CANCEL,  ///< It is no longer followed, so what it holds must be let go, and nothing
                        ///< chosen.
} AzGestureKind;

typedef struct AzGesture {
    AzGestureKind kind;
    int finger; ///< Below AZ_MOST_FINGERS, and the same from its press until it is lifted.
    AzVec2 from, at;
    bool alone; ///< No other finger has been down with this one.

    /// A drag as it moves a picture. With two fingers down that is the shift of their `middle`,
    /// and the factor by which they have parted. With one, the factor is 1.
    AzVec2 shift, middle;
    double zoom;
} AzGesture;

static inline bool az_gesture_ends(const AzGesture *gesture)
{
    return gesture->kind == AZ_GESTURE_TAP || gesture->kind == AZ_GESTURE_RELEASE;
}

typedef struct AzFinger {
    bool down, dragged, alone;
    bool caught_flick; ///< It came down to stop a list, so it makes no tap.
    SDL_TouchID device;
    SDL_FingerID id;
    AzVec2 from, at;
    AzVec2 velocity; ///< In pixels a second.
    Uint32 moved_at; ///< As in an event's timestamp.
} AzFinger;

/// Starts zeroed.
typedef struct AzFingers {
    AzFinger items[AZ_MOST_FINGERS];
    int screen_width; ///< At the last press, to tell when the screen has been turned.

    AzVec2 scroll_from; ///< Where the drag that scrolls began,
    AzVec2 scrolled;    ///< and how far it has gone since its owner last zeroed this.
    AzVec2 flick;       ///< In pixels a second, once the finger has let go.
} AzFingers;

/// Whether it is a finger's on a screen. A trackpad's fingers already move the mouse.
bool az_is_finger_event(const SDL_Event *event);

/// Whether it is a mouse event that SDL has made up from a finger's.
bool az_is_mouse_event_from_finger(const SDL_Event *event);

/// `density` is the pixels in a point.
AzGesture az_fingers_handle(AzFingers *fingers, const SDL_TouchFingerEvent *event,
                            AzWindowSize screen, double density);

/// Lets a gesture scroll, if it is a drag or the end of one.
void az_fingers_scroll(AzFingers *fingers, const AzGesture *gesture);

/// Carries a flick on.
void az_fingers_advance(AzFingers *fingers, double seconds);

/// Whether a finger is down that may yet make a tap.
bool az_fingers_may_tap(const AzFingers *fingers);

/// Stops following one of the fingers, and returns its last gesture: AZ_GESTURE_NONE unless it was
/// down.
AzGesture az_fingers_cancel(AzFingers *fingers, int index);

/// Those that are down make no more gestures, and the scrolling stops.
void az_fingers_forget(AzFingers *fingers);
