// Carrying on in a map that has just been edited.
#pragma once

#include "game/game.h"

/// Puts a new game's player where the old game's is, if that is still floor. Rewinding or
/// restarting still leads to the map's own start. Returns whether it did.
bool az_carry_player_over(AzGame *fresh, const AzGame *old);
