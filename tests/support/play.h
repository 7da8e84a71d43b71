// Playing a game from a test.
#pragma once

#include "game/game.h"
#include "support/maps.h"

#define MAKE_GAME(...) az_game_create(make_map(__VA_ARGS__))

AzObject *object_of(const AzGame *game, int id);

/// Fails the test unless the game's world and stage keep their invariants.
void expect_valid(const AzGame *game);

/// Holds `move` for that many ticks.
void hold(AzGame *game, AzVec2 move, int ticks);

/// One tick, standing still.
void press(AzGame *game, unsigned buttons);

/// Sets a parameter of the object's first script, as a map would.
void set_param(AzObject *object, const char *key, double value);

/// The deepest that a body overlaps a wall or another solid body, as a share of its radius.
double overlap_of(AzGame *game, int id);

/// Adds a frictionless, elastic ball to a level that has not started. Returns it.
AzObject *add_ball(AzLevel *level, AzPose pose, double radius, AzVec2 velocity);

/// Adds up to `count` of them at random places, clear of walls and of each other.
void scatter_balls(AzLevel *level, Random *random, int count, double radius, double speed);

/// Input as a restless player might give it: each is held for a while.
AzInput wander(Random *random, AzInput last);

/// `ticks` of that, with shots in all directions too.
AzReplay random_replay(uint64_t seed, int ticks);

/// Checks, with rays alone, that a body is on the floor and at most 1% of its radius into a wall.
void expect_clear_of_walls(const AzGame *game, int id);
