// Reading the files that a command names. Faults go to standard error.
#pragma once

#include "app/data.h"
#include "game/game.h"

/// NULL if any fault is an error.
AzLevel *az_load_or_complain(const char *path, const AzData *data);

/// With no path it leaves the replay empty, and succeeds.
bool az_load_replay_or_complain(AzReplay *replay, const char *path);

/// The game at `last_tick` or at the replay's end, whichever comes first. With no `replay_path` it
/// is at its start. NULL on failure.
AzGame *az_play_until_or_complain(const char *map, const char *replay_path, double last_tick,
                                  const AzData *data);

static inline AzGame *az_play_out_or_complain(const char *map, const char *replay_path,
                                              const AzData *data)
{
    return az_play_until_or_complain(map, replay_path, AZ_FAR, data);
}
