// The trail that the player leaves while a script asks for one. It is only for show, so it is no
// part of the game's state.
#pragma once

#include "game/game.h"
#include "objects/gui.h"

enum {
    AZ_MOST_FOOTPRINTS = 60
};

typedef struct AzFootprint {
    AzPose pose;
    int tick;
} AzFootprint;

/// Starts zeroed.
typedef struct AzFootprints {
    AzFootprint items[AZ_MOST_FOOTPRINTS]; ///< Oldest first.
    int count;
} AzFootprints;

/// Brings them up to the game's moment, and adds them to the lines to draw.
void az_footprints_draw(AzFootprints *footprints, const AzGame *game, AzGui *gui);
