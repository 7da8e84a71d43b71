// Going back in time. The level starts again, but the traveller stays where the link led, with
// what they carry, and an earlier self repeats all that they did until it reaches the link too.
// That can happen once; afterwards the link is like any other.
#pragma once

#include "objects/stage.h"

bool az_past_is_reached(const AzStage *stage);

/// AZ_NONE before the player goes back, and again once it has no more to repeat.
AzObjectId az_past_earlier_self(const AzStage *stage);

/// The input that drives an object in this tick.
AzInput az_past_input(const AzStage *stage, AzObjectId id);
