// What the player does in one tick, free of any device.
#pragma once

#include "physics/object.h"

/// Bits.
enum {
    AZ_PRESS_USE = 1,
    AZ_PRESS_FIRE = 2,
    AZ_PRESS_RESTART = 4, ///< Takes the tick's place. It is in the history, but never in a file.
};

/// Directions are in the player's frame.
typedef struct AzInput {
    AzVec2 move; ///< At most 1 long.
    AzVec2 aim;  ///< Goes with a press. Zero for none.
    unsigned press;
} AzInput;

/// Some ticks with one input.
typedef struct AzRun {
    AzInput input;
    int end; ///< One past its last tick.
} AzRun;
