#include "solve/board/budget.h"

/// About a millisecond's worth.
#define WORK_BETWEEN_REPORTS 200000

bool az_budget_spend(AzBudget *budget, int64_t work)
{
    budget->work += work;
    int64_t most_states = budget->limits->most_states;
    if ((budget->most_work > 0 && budget->work > budget->most_work) ||
        (most_states > 0 && budget->states >= most_states)) {
        budget->spent = true;
    }
    if (!budget->spent && budget->work >= budget->next_report) {
        budget->next_report = budget->work + WORK_BETWEEN_REPORTS;
        AzSolveProgress progress = {.states = budget->states};
        budget->spent = !az_solve_may_go_on(budget->limits, progress);
    }
    return !budget->spent;
}

bool az_budget_has_room(AzBudget *budget, size_t bytes)
{
    size_t most = budget->limits->most_bytes > 0 ? budget->limits->most_bytes : AZ_SOLVE_BYTES;
    // An array grows by doubling, so it may take twice what it holds.
    if (budget->fixed_bytes + bytes > most / 2) {
        budget->spent = true;
    }
    return !budget->spent;
}
