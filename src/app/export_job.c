#include "app/export_job.h"

/// For each level that has no solution of its own.
#define SECONDS_TO_SOLVE 10

typedef struct Task {
    char *pack_path, *assets_folder;
    AzExportOutcome outcome;
} Task;

static void transfer(AzMessage *message, void *data)
{
    Task *task = data;
    az_transfer_text(message, &task->pack_path);
    az_transfer_text(message, &task->assets_folder);
    AZ_TRANSFER(message, task->outcome.done);
    az_transfer_bytes(message, &task->outcome.result.zip);
    az_transfer_strings(message, &task->outcome.result.unsolved);
    AZ_TRANSFER(message, task->outcome.error);
}

static bool keep_going(void *worker, int level)
{
    az_worker_report(worker, level);
    return az_worker_is_wanted(worker);
}

static void make_zip(void *data, AzWorker *worker)
{
    Task *task = data;
    AzExportDesc desc = {.folder = task->pack_path,
                         .assets_folder = task->assets_folder,
                         .seconds_to_solve = SECONDS_TO_SOLVE,
                         .keep_going = keep_going,
                         .context = worker};
    task->outcome.done = az_pack_export(&desc, &task->outcome.result, &task->outcome.error);
}

static void release(void *data)
{
    Task *task = data;
    az_export_release(&task->outcome.result);
    free(task->pack_path);
    free(task->assets_folder);
}

AzJob *az_export_job_start(const char *pack_path, const char *assets_folder)
{
    static const AzJobType type = {sizeof(Task), transfer, make_zip, release};
    Task *task = az_allocate(1, sizeof *task);
    *task = (Task){.pack_path = az_text_copy(pack_path),
                   .assets_folder = az_text_copy(assets_folder),
                   .outcome.error = {AZ_JOB_DIED}};
    return az_job_start(&type, task, (const char *[]){pack_path, assets_folder, NULL});
}

AzExportOutcome *az_export_job_result(AzJob *job)
{
    Task *task = az_job_result(job);
    return task ? &task->outcome : NULL;
}
