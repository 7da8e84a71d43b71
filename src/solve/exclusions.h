// Naming what the player must do without, and telling when they have not.
#pragma once

#include "base/error.h"
#include "game/event_log.h"
#include "solve/problem.h"

/// Adds every object, seam and link that has the name, and the wrapping seams of a space that has.
/// Fails if there is none.
bool az_exclude(AzExclusions *without, const AzLevel *level, const char *name, AzError *error);

static inline bool az_excludes_anything(const AzExclusions *without)
{
    return without->objects.count > 0 || without->links.count > 0;
}

/// Whether the tick that the log has just read did something that is excluded.
bool az_breaks_exclusions(const AzExclusions *without, const AzStage *stage, const AzEventLog *log);

void az_exclusions_release(AzExclusions *without);
