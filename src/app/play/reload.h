// Giving the playing screen a new game: its first, or one from a map that has been saved again.
#pragma once

#include "app/play/state.h"

/// Readies the tools and the solution for the level's game.
void az_play_attach_game(const AzApp *app, AzPlay *play);

/// Reads the map again if its files have changed, or if the player has asked. Returns whether the
/// picture may have changed.
bool az_play_reload_if_due(AzApp *app, AzPlay *play);
