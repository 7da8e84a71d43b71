// Solving a level exactly, where it is only tiles, walls, blocks and plates.
#pragma once

#include "objects/types/board.h"
#include "solve/problem.h"

/// Solves a game from its present state, which is left as it is. Returns false, and does nothing,
/// unless that is a pure board. The replay ends with the tick that wins.
bool az_solve_board(const AzStage *stage, const AzExclusions *without, const AzSolveLimits *limits,
                    AzSolution *solution);
