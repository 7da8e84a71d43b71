#include "base/worker.h"

#include "base/system.h"
#include "base/thread.h"

#include <stdatomic.h>

struct AzWorker {
    AzWorkerFunction *function;
    AzMessage task, answer;
    atomic_int owners; ///< The thread until it has finished, and whoever started it.
    atomic_int progress;
};

static void run(void *context)
{
    AzWorker *worker = context;
    if (az_system_core_count() == 1) { // With more, other programs would only starve it.
        az_thread_lower_priority();
    }
    worker->function(&worker->task, &worker->answer, worker);
    az_worker_release(worker);
}

AzWorker *az_worker_start(AzWorkerFunction *function, AzMessage task, const char *const *paths)
{
    (void)paths; // A thread sees every file.
    AzWorker *worker = az_allocate(1, sizeof *worker);
    worker->function = function;
    worker->task = task;
    worker->task.is_being_read = true;
    worker->owners = 2;
    AzThread *thread = az_thread_start(run, worker);
    if (thread) {
        az_thread_detach(thread);
    } else {
        worker->owners = 1;
    }
    return worker;
}

bool az_worker_collect(AzWorker *worker, AzMessage *answer)
{
    if (worker->owners == 2) {
        return false;
    }
    *answer = worker->answer;
    answer->is_being_read = true;
    worker->answer = (AzMessage){0};
    return true;
}

int az_worker_progress(AzWorker *worker)
{
    return worker->progress;
}

void az_worker_release(AzWorker *worker)
{
    if (atomic_fetch_sub(&worker->owners, 1) == 1) {
        AZ_RELEASE(worker->task.bytes);
        AZ_RELEASE(worker->answer.bytes);
        free(worker);
    }
}

bool az_worker_is_wanted(AzWorker *worker)
{
    return worker->owners == 2;
}

void az_worker_report(AzWorker *worker, int progress)
{
    worker->progress = progress;
}
