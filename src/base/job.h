// Work that is done in the background, so that no frame waits for it.
//
// A job shares no memory with whoever started it. Its data is one struct, holding the task and the
// result, which is copied to a worker and back. So it runs alike on a thread and in a Web Worker.
#pragma once

#include "base/worker.h"

/// An error for the data to start with, which it keeps if its worker dies.
#define AZ_JOB_DIED "the work in the background was cut short, perhaps for lack of memory"

typedef struct AzJob AzJob;

/// Each must be a constant.
typedef struct AzJobType {
    size_t size; ///< Of the data.
    /// Transfers the whole of the data.
    void (*transfer)(AzMessage *message, void *data);
    /// Reads its task from `data`, and leaves its result there. A file that it writes may be lost.
    void (*work)(void *data, AzWorker *worker);
    /// Releases what one copy of the data holds.
    void (*release)(void *data);
} AzJobType;

/// Takes ownership of `data`, which is from az_allocate. `paths` ends with NULL, and names all the
/// files and folders that the work reads. A zip in a folder counts only if it is named itself.
AzJob *az_job_start(const AzJobType *type, void *data, const char *const *paths);

/// The data, once the work is done; until then NULL. If the worker died, as a Web Worker may for
/// lack of memory, it is the data as it was given. Accepts NULL.
void *az_job_result(AzJob *job);

/// What the work last gave to az_worker_report, or 0. Ask only until there is a result.
int az_job_progress(const AzJob *job);

/// Cancels the work if it is not done, and never waits. Accepts NULL.
void az_job_release(AzJob *job);
