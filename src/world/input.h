// What the player does in one tick, free of any device.
#pragma once

#include "geometry/vector.h"

#define AZ_TICKS_PER_SECOND 120
#define AZ_TICK_SECONDS (1.0 / AZ_TICKS_PER_SECOND)

typedef struct AzInput {
    AzVec2 move; ///< In the player's frame, at most 1 long.
} AzInput;
