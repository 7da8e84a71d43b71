// The exact search: the fewest pushes that win a puzzle, or a proof that none do.
#pragma once

#include "solve/board/budget.h"
#include "solve/board/puzzle.h"

/// One push of a solution.
typedef struct AzPlannedPush {
    AzTileStep push;
    int piece;
    bool straight_on; ///< It carries on the push before it, with no walk in between.
} AzPlannedPush;

/// Starts zeroed. Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzPlannedPush) AzPlan;

/// Replaces the plan, which is empty unless the puzzle is solved. The verdict is unknown only if
/// the budget ran out. The same puzzle always gets the same plan.
AzVerdict az_find_fewest_pushes(const AzPuzzle *puzzle, AzBudget *budget, AzPlan *plan);
