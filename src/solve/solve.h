// Finding a way to win any level. docs/solving.md says how.
#pragma once

#include "objects/stage.h"
#include "solve/problem.h"

typedef struct AzSolveDesc {
    const AzLevel *level; ///< As it was loaded: a game's is `stage.loaded`.
    const AzState *from;  ///< From a stage of that level. NULL for its start.
    AzExclusions without;
    AzSolveLimits limits;
} AzSolveDesc;

/// Returns when it has an answer or meets a limit. It only reads what it is given, so it may run on
/// any thread while the level is played, with a copy of the game's state. A solution has been
/// played to a win before it is returned.
AzSolution az_solve(const AzSolveDesc *desc);
