#include "app/job.h"

#include "base/memory.h"

#include <SDL.h>
#include <stdlib.h>

struct AzJob {
    const AzJobType *type;
    void *data;
    SDL_atomic_t owners; ///< The thread until it has finished, and whoever started it.
};

static int run(void *context)
{
    AzJob *job = context;
    job->type->work(job->data, job);
    az_job_release(job);
    return 0;
}

AzJob *az_job_start(const AzJobType *type, void *data)
{
    AzJob *job = az_allocate(1, sizeof *job);
    *job = (AzJob){.type = type, .data = data, .owners = {2}};
    SDL_Thread *thread = SDL_CreateThread(run, type->name, job);
    if (thread) {
        SDL_DetachThread(thread);
    } else {
        type->work(data, job); // Where there are no threads, a late frame is better than nothing.
        SDL_AtomicSet(&job->owners, 1);
    }
    return job;
}

void *az_job_result(AzJob *job)
{
    return job && SDL_AtomicGet(&job->owners) == 1 ? job->data : NULL;
}

bool az_job_is_wanted(AzJob *job)
{
    return SDL_AtomicGet(&job->owners) == 2;
}

void az_job_release(AzJob *job)
{
    if (job && SDL_AtomicDecRef(&job->owners)) {
        job->type->release(job->data);
        free(job->data);
        free(job);
    }
}
