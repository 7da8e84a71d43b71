// Whether a frame needs drawing.
//
// While the player does nothing, whatever moves only for show slows to a stop. Frames then go on
// until the picture itself is seen to have stopped changing. So an animation never has to ask for
// frames while it runs. Only what begins by itself, such as the end of a notice, must wake it.
#pragma once

#include "ui/layout.h"

#include <SDL.h>

/// Starts zeroed, as if just stirred.
typedef struct AzRest {
    double pace;    ///< Of what moves only for show: 1 for full speed, and 0 at rest.
    double seconds; ///< A clock that runs at that pace.

    double quiet_seconds; ///< Since it was last stirred.
    bool is_asleep, owes_frame;
    bool has_sample; ///< A frame has been looked at since it last woke:
    uint64_t sample; ///< the hash of its pixels,
    double sample_age;
} AzRest;

/// Something has changed. Frames are drawn until the picture is still.
void az_rest_wake(AzRest *rest);

/// The same, because the player has acted or the world has moved. The pace picks up too.
void az_rest_stir(AzRest *rest);

/// Stirs it, unless the event is only a gamepad's noise.
void az_rest_handle(AzRest *rest, const SDL_Event *event);

/// Something has changed at a stroke, so one frame will do.
void az_rest_ask_for_frame(AzRest *rest);

/// Returns whether to draw a frame. While the player is away, each waking earns only one.
bool az_rest_advance(AzRest *rest, double seconds, bool is_away);

/// Call it after each frame is drawn, with its framebuffer still bound. It seldom reads the pixels.
void az_rest_look(AzRest *rest, AzWindowSize size);

/// Keeps `value` in `*last`, and returns whether that changed it.
static inline bool az_has_changed(uint64_t *last, uint64_t value)
{
    bool changed = *last != value;
    *last = value;
    return changed;
}
