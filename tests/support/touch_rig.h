// Fingers for the rig, on a screen of any size and density. Places are in pixels.
#pragma once

#include "support/play_rig.h"

/// In points.
typedef struct Screen {
    int width, height;
    double density;
} Screen;

#define UPRIGHT_PHONE ((Screen){390, 844, 1})
#define SIDEWAYS_PHONE ((Screen){844, 390, 1})

/// Gives the rig a touch screen, and draws a frame. One that is larger than the rig's window is
/// laid out but not painted, which is quick.
void use_touch_screen(Rig *rig, Screen screen);

/// `type` is SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP. No time passes.
void send_finger(Rig *rig, Uint32 type, int finger, AzVec2 at);

enum {
    WAYS_TO_INTERRUPT = 2
};

/// Takes the focus away, or else turns the screen, and then puts that back.
void interrupt_fingers(Rig *rig, int way);

/// Each of these takes a few frames. A drag comes to rest before the finger is lifted.
void tap_at(Rig *rig, AzVec2 at);
void tap_label(Rig *rig, const char *label);
void drag_finger(Rig *rig, AzVec2 from, AzVec2 to);

AzVec2 middle_of_label(const Rig *rig, const char *label);

/// Drags up from `handle` until the label is well in sight, and taps it.
void scroll_and_tap(Rig *rig, AzVec2 handle, const char *label);

/// Fails unless all that a finger can press is on the screen, is 44 points or more each way, and
/// overlaps nothing else that can be pressed. Returns how many there are.
int expect_targets_fit(const Rig *rig, const char *page);
