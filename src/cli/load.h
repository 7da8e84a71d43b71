// Reading the files that a command names. Faults go to standard error.
#pragma once

#include "app/data.h"
#include "game/game.h"

/// NULL if any fault is an error.
AzLevel *az_load_or_complain(const char *path, const AzData *data);

/// With no path it leaves the replay empty, and succeeds.
bool az_load_replay_or_complain(AzReplay *replay, const char *path);

/// The game after the replay, or at its start if `replay_path` is NULL. NULL on failure.
AzGame *az_play_out_or_complain(const char *map, const char *replay_path, const AzData *data);
