#include "base/job.h"

struct AzJob {
    const AzJobType *type;
    void *data;
    AzWorker *worker; ///< NULL once it has ended.
};

static void *read_data(const AzJobType *type, AzMessage *message)
{
    void *data = az_allocate(1, type->size);
    type->transfer(message, data);
    return data;
}

static void destroy_data(const AzJobType *type, void *data)
{
    type->release(data);
    free(data);
}

static void perform(AzMessage *task, AzMessage *answer, AzWorker *worker)
{
    const AzJobType *type = NULL;
    az_transfer_memory(task, (void *)&type, sizeof(const AzJobType *));
    void *data = read_data(type, task);
    type->work(data, worker);
    type->transfer(answer, data);
    destroy_data(type, data);
}

AzJob *az_job_start(const AzJobType *type, void *data, const char *const *paths)
{
    AzMessage task = {0};
    az_transfer_memory(&task, (void *)&type, sizeof(const AzJobType *));
    type->transfer(&task, data);
    AzJob *job = az_allocate(1, sizeof *job);
    *job = (AzJob){.type = type, .data = data, .worker = az_worker_start(perform, task, paths)};
    return job;
}

void *az_job_result(AzJob *job)
{
    AzMessage answer = {0};
    if (job && job->worker && az_worker_collect(job->worker, &answer)) {
        if (answer.bytes.count > 0) {
            destroy_data(job->type, job->data);
            job->data = read_data(job->type, &answer);
        }
        AZ_RELEASE(answer.bytes);
        az_worker_release(job->worker);
        job->worker = NULL;
    }
    return job && !job->worker ? job->data : NULL;
}

int az_job_progress(const AzJob *job)
{
    return az_worker_progress(job->worker);
}

void az_job_release(AzJob *job)
{
    if (!job) {
        return;
    }
    if (job->worker) {
        az_worker_release(job->worker);
    }
    destroy_data(job->type, job->data);
    free(job);
}
