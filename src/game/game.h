// One level being played.
#pragma once

#include "objects/script.h"
#include "physics/physics.h"
#include "world/level.h"

typedef struct AzGame {
    AzLevel *level;
    AzStage stage;
    AzInts movers; ///< The objects that have mass.
    AzPhysics physics;
} AzGame;

/// Takes ownership of the level.
AzGame *az_game_create(AzLevel *level);

/// Accepts NULL.
void az_game_destroy(AzGame *game);

void az_game_tick(AzGame *game, AzInput input);

/// Where an object was `lag` of a tick ago, from 0 to 1.
AzPose az_game_pose(const AzGame *game, int id, double lag);
