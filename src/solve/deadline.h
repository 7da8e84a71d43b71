// Limits for a solver that runs as a job.
#pragma once

#include "base/system.h"
#include "base/worker.h"
#include "solve/problem.h"

typedef struct AzDeadline {
    AzWorker *worker;
    double time; ///< By az_system_seconds.
} AzDeadline;

static inline AzDeadline az_deadline_after(double seconds, AzWorker *worker)
{
    return (AzDeadline){.worker = worker, .time = az_system_seconds() + seconds};
}

/// A `keep_going` whose context is an AzDeadline. It stops then, or when the job is cancelled.
static inline bool az_deadline_allows(void *context, AzSolveProgress progress)
{
    (void)progress;
    const AzDeadline *deadline = context;
    return az_worker_is_wanted(deadline->worker) && az_system_seconds() < deadline->time;
}
