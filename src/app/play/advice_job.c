#include "app/play/advice_job.h"

#include "solve/deadline.h"

/// Past either, the verdict is unknown.
#define MOST_SECONDS 20
#define MOST_BYTES ((size_t)256 << 20)

typedef struct Task {
    AzBoard board;
    AzBoardAdvice result;
} Task;

static void transfer(AzMessage *message, void *data)
{
    Task *task = data;
    AZ_TRANSFER_ARRAY(message, task->board.tiles);
    AZ_TRANSFER_ARRAY(message, task->board.pieces);
    AZ_TRANSFER_ARRAY(message, task->board.plates);
    AZ_TRANSFER(message, task->board.player);
    AZ_TRANSFER(message, task->board.goal);
    AZ_TRANSFER(message, task->board.pure);
    AZ_TRANSFER(message, task->result);
}

static void solve(void *data, AzWorker *worker)
{
    Task *task = data;
    AzDeadline deadline = az_deadline_after(MOST_SECONDS, worker);
    AzSolveLimits limits = {
        .keep_going = az_deadline_allows, .context = &deadline, .most_bytes = MOST_BYTES};
    task->result = az_board_advise(&task->board, &limits);
}

static void release(void *data)
{
    Task *task = data;
    az_board_release(&task->board);
}

AzJob *az_advice_job_start(const AzStage *stage)
{
    static const AzJobType type = {sizeof(Task), transfer, solve, release};
    Task *task = az_allocate(1, sizeof *task);
    task->result = (AzBoardAdvice){.verdict = AZ_VERDICT_UNKNOWN, .block = AZ_NONE};
    az_board_read(&task->board, stage);
    return az_job_start(&type, task, (const char *[]){NULL});
}

const AzBoardAdvice *az_advice_job_result(AzJob *job)
{
    const Task *task = az_job_result(job);
    return task ? &task->result : NULL;
}
