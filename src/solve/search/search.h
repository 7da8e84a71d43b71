// Searching the real game for a win, with walking, using, firing and waiting as the moves.
//
// It knows no type of object, and can prove nothing: its verdict is solved or unknown.
#pragma once

#include "objects/stage.h"
#include "solve/problem.h"

/// Searches from the stage's state. Fills in the verdict, the states and the replay.
AzSolution az_search(const AzStage *stage, const AzExclusions *without,
                     const AzSolveLimits *limits);
