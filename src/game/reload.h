// Carrying on in a map that has just been edited.
#pragma once

#include "game/game.h"

/// Moves a pose of one level to the same place in another. Returns false if that is not floor.
bool az_reload_pose(const AzLevel *fresh, const AzLevel *old, AzPose *pose);

/// Puts a new game's player somewhere else, unless that is in a pillar. Rewinding or restarting
/// still leads to the map's own start. Returns whether it did.
bool az_game_start_at(AzGame *fresh, AzPose pose);

/// The same, for the place where an old game's player is.
bool az_reload_player(AzGame *fresh, const AzGame *old);
