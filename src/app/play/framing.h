// How far the disc shows: farther while a key is held, and less far in a level that would leave
// most of it dark.
#pragma once

#include "render/fit.h"

/// Starts zeroed.
typedef struct AzFraming {
    double farther; ///< From 0, to 1 while the key is held.
    /// Shares of the level's own radius, or 0 before the first frame. The second eases up to the
    /// first, which holds all that has been seen. It never shrinks, so the view soon settles.
    double needed, fit;
    int measured_at; ///< A tick.
    AzFit scratch;
} AzFraming;

/// Call it before each frame is built. It fits the first one at once.
void az_framing_prepare(AzFraming *framing, AzScene *scene, const AzGame *game);

/// Notes what the player could see in the frame that was just built.
void az_framing_measure(AzFraming *framing, const AzScene *scene, const AzGame *game);

/// From now on it keeps to the level's own radius.
void az_framing_stop_fitting(AzFraming *framing);

/// With `at_once` it jumps to the farther radius and back.
void az_framing_advance(AzFraming *framing, bool sees_farther, bool at_once, double seconds);

/// What to multiply the level's radius by, once it is prepared.
double az_framing_factor(const AzFraming *framing);

/// Readies it for another game, and keeps its memory.
void az_framing_reset(AzFraming *framing);

void az_framing_release(AzFraming *framing);
