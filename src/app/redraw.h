// Whether a frame needs drawing.
//
// While the player does nothing, whatever moves only for show slows to a stop. Frames then go on
// until the picture itself is seen to have stopped changing. So an animation never has to ask for
// frames while it runs. Only what begins by itself, such as the end of a notice, must ask.
#pragma once

#include "ui/layout.h"

#include <SDL.h>

/// Starts zeroed, as if the player had just acted.
typedef struct AzRedraw {
    double ambient_speed;   ///< Of what moves only for show: 1 for full speed, and 0 at rest.
    double ambient_seconds; ///< A clock that runs at that speed.

    double quiet_seconds; ///< Since the last activity.
    bool is_asleep, owes_frame;
    bool has_sample; ///< A frame has been looked at since it last woke:
    uint64_t sample; ///< the hash of its pixels,
    double sample_age;
} AzRedraw;

/// Something has changed. Frames are drawn until the picture is still.
void az_redraw_until_still(AzRedraw *redraw);

/// The same, because the player has acted or the world has moved. `ambient_speed` picks up too.
void az_redraw_note_activity(AzRedraw *redraw);

/// Notes an event as activity, unless it is only a gamepad's noise.
void az_redraw_handle(AzRedraw *redraw, const SDL_Event *event);

/// Something has changed all at once, so one frame will do.
void az_redraw_once(AzRedraw *redraw);

/// Returns whether to draw a frame. While the player is away, each waking earns only one.
bool az_redraw_advance(AzRedraw *redraw, double seconds, bool is_away);

/// Call it after each frame is drawn, with its framebuffer still bound. It seldom reads the pixels.
void az_redraw_compare_pixels(AzRedraw *redraw, AzWindowSize size);

/// Keeps `value` in `*last`, and returns whether that changed it.
static inline bool az_has_changed(uint64_t *last, uint64_t value)
{
    bool changed = *last != value;
    *last = value;
    return changed;
}
