#include "app/thumbnail_job.h"

#include "map/map.h"
#include "render/fit.h"

typedef struct Task {
    char *path, *assets_folder;
    char *(*make_text)(const char *name);
    int side;
    AzFirstFrame frame;
} Task;

static void transfer_pictures(AzMessage *message, AzDecodedPictures *pictures)
{
    int count = pictures->layers.count;
    AZ_TRANSFER(message, count);
    AZ_TRANSFER(message, pictures->side);
    int side = pictures->side;
    for (int i = 0; i < count; i++) {
        if (message->is_being_read) {
            AZ_PUSH(pictures->layers, az_bitmap_create(side, side));
        }
        az_transfer_memory(message, pictures->layers.items[i].pixels,
                           (size_t)side * (size_t)side * AZ_BYTES_PER_PIXEL);
    }
}

static void transfer(AzMessage *message, void *data)
{
    Task *task = data;
    az_transfer_text(message, &task->path);
    az_transfer_text(message, &task->assets_folder);
    AZ_TRANSFER(message, task->make_text);
    AZ_TRANSFER(message, task->side);
    AZ_TRANSFER(message, task->frame.loaded);
    az_scene_transfer(message, &task->frame.scene);
    transfer_pictures(message, &task->frame.pictures);
}

static AzLevel *load_level(const Task *task)
{
    AzReport report = {0};
    char *text = task->make_text ? task->make_text(task->path) : NULL;
    AzLevel *level =
        text ? az_map_parse(task->path, (AzBytes){text, strlen(text)}, task->assets_folder, &report)
             : az_map_load(task->path, task->assets_folder, &report);
    free(text);
    az_report_release(&report);
    return level;
}

static void prepare_frame(void *data, AzWorker *worker)
{
    Task *task = data;
    AzFirstFrame *frame = &task->frame;
    AzLevel *level = load_level(task);
    frame->loaded = level && az_worker_is_wanted(worker) &&
                    az_pictures_decode(&frame->pictures, level, true, &(AzError){0});
    if (!frame->loaded) {
        az_level_destroy(level);
        return;
    }
    double half = task->side / 2.0;
    AzGame *game = az_game_create(level);
    az_scene_build_fitted(&frame->scene, game,
                          &(AzView){.width = task->side,
                                    .height = task->side,
                                    .centre = {half, half},
                                    .disc = half,
                                    .radius = level->view_radius});
    az_game_destroy(game);
}

static void release(void *data)
{
    Task *task = data;
    az_scene_release(&task->frame.scene);
    az_decoded_pictures_release(&task->frame.pictures);
    free(task->path);
    free(task->assets_folder);
}

AzJob *az_thumbnail_job_start(AzThumbnailSource source, int side, const char *assets_folder)
{
    static const AzJobType type = {sizeof(Task), transfer, prepare_frame, release};
    Task *task = az_allocate(1, sizeof *task);
    *task = (Task){.path = az_text_copy(source.path),
                   .assets_folder = az_text_copy(assets_folder),
                   .make_text = source.make_text,
                   .side = side};
    char *folder = source.make_text ? NULL : az_path_folder(source.path);
    AzJob *job = az_job_start(&type, task, (const char *[]){assets_folder, folder, NULL});
    free(folder);
    return job;
}

const AzFirstFrame *az_thumbnail_job_result(AzJob *job)
{
    const Task *task = az_job_result(job);
    return task ? &task->frame : NULL;
}
