// Real time, and the fixed ticks that it is cut into.
#pragma once

#include "physics/object.h"

/// Starts zeroed.
typedef struct AzClock {
    double seconds;  ///< Since the game started.
    double ahead;    ///< How far the ticks have run past it, as a share of one tick.
    double frame_ms; ///< A running mean of the time from one frame to the next.
    bool away;       ///< The window has lost the focus, so no ticks are due.
} AzClock;

/// How many ticks to run for that much of a game's time.
static inline int az_clock_take_ticks(AzClock *clock, double seconds)
{
    if (clock->away) {
        return 0;
    }
    clock->ahead -= seconds * AZ_TICKS_PER_SECOND;
    int ticks = (int)ceil(-clock->ahead);
    clock->ahead += ticks;
    return ticks;
}
