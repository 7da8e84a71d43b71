// What a player does with "use": work a switch, or take, place or drop a key.
#pragma once

#include "objects/script.h"

typedef struct AzReach {
    AzOffer offer;
    AzContact contact;  ///< With what it would act on, unless that is only to drop.
    AzObjectId refuser; ///< A key in reach that cannot be taken, or AZ_NONE.
} AzReach;

/// Notes what a body holds, or AZ_NONE. It does not set the load's grip.
void az_hands_hold(AzObject *holder, AzObjectId load);

/// Leaves what a body holds where that is. It may hold nothing.
void az_hands_drop(AzStage *stage, AzObjectId holder);

/// Chooses the nearest thing in reach that there is something to do with.
AzReach az_hands_reach(AzActor actor);

void az_hands_act(AzActor actor, const AzReach *reach);
