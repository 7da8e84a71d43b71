// What every way of solving a level is given, and what it answers.
#pragma once

#include "game/replay.h"

#include <stdint.h>

/// What the player must do without. Starts zeroed.
typedef struct AzExclusions {
    AzObjectSet objects; ///< Not to be used, taken or pushed.
    AzInts links; ///< Not to be crossed by the player. Sorted, and each has its partner here too.
} AzExclusions;

typedef struct AzSolveProgress {
    int64_t states; ///< How many have been looked at.
    bool found;     ///< There is a solution already, which is being shortened.
} AzSolveProgress;

/// Zeroes mean one thread, AZ_SOLVE_BYTES, and no end but an answer.
typedef struct AzSolveLimits {
    /// The deadline, the way to cancel and the progress report in one. It is called many times a
    /// second, only on the thread that asked for the solution. False asks for the answer so far.
    bool (*keep_going)(void *context, AzSolveProgress progress);
    void *context;
    int64_t most_states;
    size_t most_bytes;
    int threads; ///< With one, and no deadline, the same problem always gets the same answer.
} AzSolveLimits;

#define AZ_SOLVE_BYTES ((size_t)800 << 20)

typedef enum AzVerdict {
    AZ_VERDICT_UNKNOWN,
    AZ_VERDICT_SOLVED,
    AZ_VERDICT_UNSOLVABLE, ///< Only ever with a proof.
} AzVerdict;

typedef struct AzSolution {
    AzVerdict verdict;
    bool exact; ///< Every state was open to the search, so `pushes` is the fewest possible.
    int pushes, presses;
    int64_t states;
    AzReplay replay; ///< From the given state to the tick that wins. The caller releases it.
} AzSolution;

/// Whether a solver that has come this far may go on.
static inline bool az_solve_may_go_on(const AzSolveLimits *limits, AzSolveProgress progress)
{
    return (limits->most_states == 0 || progress.states < limits->most_states) &&
           (!limits->keep_going || limits->keep_going(limits->context, progress));
}
