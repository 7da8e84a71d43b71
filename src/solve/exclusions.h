// Naming what the player must do without, and telling when they have not.
#pragma once

#include "base/error.h"
#include "game/event_log.h"
#include "solve/problem.h"

/// Adds every object, seam and link that has the name, and the wrapping seams of a space that has.
/// It may also be one of the names in map/cuts.h. Fails if it stands for nothing.
bool az_exclude(AzExclusions *without, const AzLevel *level, const char *name, AzError *error);

static inline bool az_excludes_anything(const AzExclusions *without)
{
    return without->objects.count > 0 || without->links.count > 0;
}

/// Whether this input, on the next tick, would use, take or place something across an excluded
/// link.
bool az_reaches_past_exclusions(const AzExclusions *without, AzStage *stage, AzInput input);

/// Whether the tick that the log has just read did something that is excluded.
bool az_breaks_exclusions(const AzExclusions *without, const AzStage *stage, const AzEventLog *log);

/// Whether every goal waits for a change in an excluded eye or door, which proves that none comes
/// on.
bool az_excludes_every_win(const AzExclusions *without, const AzStage *stage);

void az_exclusions_release(AzExclusions *without);
