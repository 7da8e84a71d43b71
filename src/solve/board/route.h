// From a plan's pushes to every step that the player takes.
#pragma once

#include "solve/board/fewest_pushes.h"

/// The side of its tile that the player leaves by at each step, for the caller to release. Between
/// pushes, and from the last to the Goal, it takes a shortest walk. The plan must win the puzzle.
AzInts az_plan_route(const AzPuzzle *puzzle, const AzPlan *plan);
