// Counts what a search has spent, and says when it must stop. Work is in steps of an inner loop, so
// the count is the same on every machine.
#pragma once

#include "solve/problem.h"

/// Starts zeroed, but for the first two.
typedef struct AzBudget {
    const AzSolveLimits *limits;
    int64_t most_work; ///< 0 for no limit.
    int64_t work, states;
    int64_t next_report; ///< The work at which to ask the limits again.
    size_t fixed_bytes;  ///< In tables that are finished.
    bool spent;
} AzBudget;

/// Adds some work, and returns whether to go on. After one refusal, it always refuses.
bool az_budget_spend(AzBudget *budget, int64_t work);

/// Whether there is memory for this much besides the `fixed_bytes`. If not, the budget is spent.
bool az_budget_has_room(AzBudget *budget, size_t bytes);
