// The page and each Web Worker run instances of one compiled module, so a function or a constant
// has the same address in all of them. ports/web/workers.js keeps the workers.
#include "base/worker.h"

#include <emscripten.h>

struct AzWorker {
    int id; ///< On the page: what workers.js calls it.
    int progress;
};

// These are in workers.js.
int az_web_job_start(AzWorkerFunction *function, const char *task, int size,
                     const char *const *paths);
int az_web_job_answer_size(int id); ///< AZ_NONE until it has ended.
void az_web_job_copy_answer(int id, char *answer);
int az_web_job_progress(int id);
void az_web_job_release(int id);
void az_web_job_copy_task(char *task);
void az_web_job_send_progress(int progress);
void az_web_job_send_answer(const char *answer, int size);

/// Where a Web Worker enters the program.
void az_worker_serve(AzWorkerFunction *function, int task_size);

static AzMessage blank_message(int size)
{
    AzMessage message = {.is_being_read = true};
    AZ_RESERVE(message.bytes, size);
    message.bytes.count = size;
    return message;
}

AzWorker *az_worker_start(AzWorkerFunction *function, AzMessage task, const char *const *paths)
{
    AzWorker *worker = az_allocate(1, sizeof *worker);
    worker->id = az_web_job_start(function, task.bytes.items, task.bytes.count, paths);
    AZ_RELEASE(task.bytes);
    return worker;
}

bool az_worker_collect(AzWorker *worker, AzMessage *answer)
{
    int size = az_web_job_answer_size(worker->id);
    if (size == AZ_NONE) {
        return false;
    }
    *answer = blank_message(size);
    az_web_job_copy_answer(worker->id, answer->bytes.items);
    return true;
}

int az_worker_progress(AzWorker *worker)
{
    return az_web_job_progress(worker->id);
}

void az_worker_release(AzWorker *worker)
{
    az_web_job_release(worker->id);
    free(worker);
}

EMSCRIPTEN_KEEPALIVE void az_worker_serve(AzWorkerFunction *function, int task_size)
{
    AzMessage task = blank_message(task_size);
    az_web_job_copy_task(task.bytes.items);
    AzMessage answer = {0};
    function(&task, &answer, &(AzWorker){0});
    az_web_job_send_answer(answer.bytes.items, answer.bytes.count);
    AZ_RELEASE(answer.bytes);
    AZ_RELEASE(task.bytes);
}

bool az_worker_is_wanted(AzWorker *worker)
{
    (void)worker;
    return true;
}

void az_worker_report(AzWorker *worker, int progress)
{
    if (worker->progress != progress) {
        worker->progress = progress;
        az_web_job_send_progress(progress);
    }
}
