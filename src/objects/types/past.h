// Going back in time. The level starts again, but the traveller stays where the link led, with
// what they carry, and an earlier self repeats all that they did until it reaches the link too.
// That can happen once; afterwards the link is like any other.
#pragma once

#include "objects/stage.h"

typedef struct AzTraveller {
    AzObject player, load;
} AzTraveller;

/// Keeps the tick's input, while there may yet be a need to repeat it. Sends an earlier self away
/// when it has no more to repeat.
void az_past_record(AzStage *stage);

/// The input that drives an object in this tick.
AzInput az_past_input(const AzStage *stage, int id);

/// Whether the player has just gone through a link to the past.
bool az_past_is_due(const AzStage *stage);

/// Between these two, the level's objects are to be started again.
AzTraveller az_past_depart(const AzStage *stage);
void az_past_arrive(AzStage *stage, const AzTraveller *traveller);
