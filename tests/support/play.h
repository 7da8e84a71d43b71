// Playing a game from a test.
#pragma once

#include "game/game.h"
#include "support/maps.h"

#define MAKE_GAME(...) az_game_create(make_map(__VA_ARGS__))

AzObject *object_of(const AzGame *game, int id);

/// Holds `move` for that many ticks.
void hold(AzGame *game, AzVec2 move, int ticks);

/// The deepest that a body overlaps a wall or another solid body, as a share of its radius.
double overlap_of(AzGame *game, int id);
