// Runs a function from one message to another, apart from the caller: on a thread, or on the web in
// a Web Worker that has its own instance of the program. base/job.h is the way to use it.
#pragma once

#include "base/message.h"

typedef struct AzWorker AzWorker;

/// Reads `task` and writes `answer`.
typedef void AzWorkerFunction(AzMessage *task, AzMessage *answer, AzWorker *worker);

/// Takes ownership of the task's bytes. `paths` is as for az_job_start.
AzWorker *az_worker_start(AzWorkerFunction *function, AzMessage task, const char *const *paths);

/// Returns false until it has ended. It then hands over the answer, ready for reading, and must not
/// be asked again. The answer is empty if the worker died.
bool az_worker_collect(AzWorker *worker, AzMessage *answer);

/// The last figure that was reported, or 0.
int az_worker_progress(AzWorker *worker);

/// Cancels it if it has not ended, and never waits.
void az_worker_release(AzWorker *worker);

// For the function itself.

/// Ask now and then: false once it has been cancelled. On the web it is simply stopped instead.
bool az_worker_is_wanted(AzWorker *worker);

void az_worker_report(AzWorker *worker, int progress);
