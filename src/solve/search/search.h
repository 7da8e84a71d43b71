// Searching the real game for a win, with walking, using, firing and waiting as the moves.
//
// Of the types of object it knows only blocks and plates, in pushes.h. It can prove nothing: its
// verdict is solved or unknown.
#pragma once

#include "objects/stage.h"
#include "solve/problem.h"

/// Searches from the stage's state. Fills in the verdict, the states and the replay.
AzSolution az_search(const AzStage *stage, const AzExclusions *without,
                     const AzSolveLimits *limits);
