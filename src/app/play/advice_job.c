#include "app/play/advice_job.h"

#include "base/system.h"

/// Past either, the verdict is unknown.
#define MOST_SECONDS 20
#define MOST_BYTES ((size_t)256 << 20)

typedef struct Task {
    AzBoard board;
    AzJob *job;
    double deadline;
    AzBoardAdvice result;
} Task;

static bool is_still_wanted(void *context, AzSolveProgress progress)
{
    Task *task = context;
    (void)progress;
    return az_job_is_wanted(task->job) && az_system_seconds() < task->deadline;
}

static void solve(void *data, AzJob *job)
{
    Task *task = data;
    task->job = job;
    task->result = az_board_advise(
        &task->board,
        &(AzSolveLimits){.keep_going = is_still_wanted, .context = task, .most_bytes = MOST_BYTES});
}

static void release(void *data)
{
    Task *task = data;
    az_board_release(&task->board);
}

static const AzJobType TYPE = {.name = "advice", .work = solve, .release = release};

AzJob *az_advice_job_start(const AzStage *stage)
{
    Task *task = az_allocate(1, sizeof *task);
    task->deadline = az_system_seconds() + MOST_SECONDS;
    az_board_read(&task->board, stage);
    return az_job_start(&TYPE, task);
}

const AzBoardAdvice *az_advice_job_result(AzJob *job)
{
    const Task *task = az_job_result(job);
    return task ? &task->result : NULL;
}
