// Finding every fault in a pack, its maps and their solutions.
#pragma once

#include "game/game.h"

#include <stdio.h>

/// Whether playing the replay from the level's start wins it.
bool az_replay_wins(const AzReplay *replay, const AzLevel *level);

/// Prints each fault on a line of `stream`. Returns whether there were no errors.
bool az_pack_check(const char *path, const char *assets_folder, FILE *stream);
