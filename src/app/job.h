// Work that is done on another thread, so that no frame waits for it.
#pragma once

#include <stdbool.h>

typedef struct AzJob AzJob;

typedef struct AzJobType {
    const char *name; ///< For the thread.
    /// Reads its task from `data`, and leaves its result there. It must use nothing that is
    /// borrowed, since it may outlast whoever started it.
    void (*work)(void *data, AzJob *job);
    /// Releases what `data` holds, on either thread. The job then frees `data`.
    void (*release)(void *data);
} AzJobType;

/// Takes ownership of `data`, which is from az_allocate.
AzJob *az_job_start(const AzJobType *type, void *data);

/// The data, once the work is done; until then NULL. Accepts NULL.
void *az_job_result(AzJob *job);

/// For the work to ask now and then: false once the job has been released.
bool az_job_is_wanted(AzJob *job);

/// Never waits: a thread that is still at work frees the job when it has finished. Accepts NULL.
void az_job_release(AzJob *job);
