#include "app/play/advice_job.h"

#include "base/system.h"

#include <SDL.h>

/// Past either, the verdict is unknown.
#define MOST_SECONDS 20
#define MOST_BYTES ((size_t)256 << 20)

struct AzAdviceJob {
    AzBoard board;
    double deadline;
    AzBoardAdvice result;
    SDL_atomic_t owners; ///< The thread until it has finished, and whoever started it.
};

static bool is_still_wanted(void *context, AzSolveProgress progress)
{
    AzAdviceJob *job = context;
    (void)progress;
    return SDL_AtomicGet(&job->owners) > 1 && az_system_seconds() < job->deadline;
}

static int solve(void *context)
{
    AzAdviceJob *job = context;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    job->result = az_board_advise(
        &job->board,
        &(AzSolveLimits){.keep_going = is_still_wanted, .context = job, .most_bytes = MOST_BYTES});
    az_advice_job_release(job);
    return 0;
}

AzAdviceJob *az_advice_job_start(const AzStage *stage)
{
    AzAdviceJob *job = az_allocate(1, sizeof *job);
    *job = (AzAdviceJob){.deadline = az_system_seconds() + MOST_SECONDS,
                         .result = {.verdict = AZ_VERDICT_UNKNOWN, .block = AZ_NONE},
                         .owners = {2}};
    az_board_read(&job->board, stage);
    SDL_Thread *thread = SDL_CreateThread(solve, "advice", job);
    if (thread) {
        SDL_DetachThread(thread);
    } else {
        SDL_AtomicSet(&job->owners, 1); // It is ready at once, and knows nothing.
    }
    return job;
}

const AzBoardAdvice *az_advice_job_result(AzAdviceJob *job)
{
    return SDL_AtomicGet(&job->owners) == 1 ? &job->result : NULL;
}

void az_advice_job_release(AzAdviceJob *job)
{
    if (job && SDL_AtomicDecRef(&job->owners)) {
        az_board_release(&job->board);
        free(job);
    }
}
