// From keys to the input of each tick.
#pragma once

#include "world/input.h"

#include <SDL.h>
#include <stdbool.h>

/// Starts zeroed.
typedef struct AzControls {
    unsigned held;
    unsigned tapped; ///< Pressed since the last tick, so that the quickest tap counts.
    AzVec2 move;
} AzControls;

/// Keys are known by position, so they are in the same place on every layout.
void az_controls_key(AzControls *controls, SDL_Scancode key, bool down);

AzInput az_controls_tick(AzControls *controls);

bool az_controls_rewinding(const AzControls *controls);

/// Forgets taps and the speed that was built up, but not which keys are held.
void az_controls_halt(AzControls *controls);
