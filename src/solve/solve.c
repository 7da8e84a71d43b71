#include "solve/solve.h"

#include "objects/tick.h"
#include "solve/board/solve_board.h"
#include "solve/exclusions.h"
#include "solve/search/search.h"

// Plays the solution, cuts it off at the win, and counts what it does. One that does not win, or
// does what is excluded, is no solution.
static void check(AzSolution *solution, AzStage *stage, const AzExclusions *without)
{
    AzEventLog log = {0};
    az_event_log_begin(&log, stage);
    solution->pushes = solution->presses = 0;
    bool fair = true;
    int tick = 0;
    while (fair && !stage->state.won && tick < az_replay_length(&solution->replay)) {
        AzInput input = az_replay_at(&solution->replay, tick++);
        fair = !az_reaches_past_exclusions(without, stage, input);
        az_stage_tick(stage, input);
        az_event_log_read(&log, stage);
        fair = fair && !az_breaks_exclusions(without, stage, &log);
        if (input.press != 0) {
            solution->presses++;
        }
        AZ_EACH (const AzLogEntry, entry, log.entries) {
            if (entry->kind == AZ_LOG_PUSH && !entry->follows) {
                solution->pushes++;
            }
        }
    }
    az_replay_truncate(&solution->replay, tick);
    az_event_log_release(&log);
    if (!fair || !stage->state.won) {
        AZ_RELEASE(solution->replay);
        *solution = (AzSolution){.states = solution->states};
    }
}

AzSolution az_solve(const AzSolveDesc *desc)
{
    AzStage stage = {0};
    az_stage_start(&stage, desc->level);
    if (desc->from) {
        az_stage_restore(&stage, desc->from);
    }
    AzSolution solution = {0};
    if (stage.state.won) {
        solution = (AzSolution){.verdict = AZ_VERDICT_SOLVED, .exact = true};
    } else if (az_excludes_every_win(&desc->without, &stage)) {
        solution.verdict = AZ_VERDICT_UNSOLVABLE;
    } else if (!az_solve_board(&stage, &desc->without, &desc->limits, &solution)) {
        solution = az_search(&stage, &desc->without, &desc->limits);
    }
    if (solution.verdict == AZ_VERDICT_SOLVED) {
        check(&solution, &stage, &desc->without);
    }
    az_stage_release(&stage);
    return solution;
}
