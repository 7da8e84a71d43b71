#include "app/thumbnail_job.h"

#include "map/map.h"

#include <SDL.h>

struct AzThumbnailJob {
    char *map, *assets_folder;
    int side;
    AzThumbnailScene result;
    SDL_atomic_t owners; ///< The thread until it has finished, and whoever started it.
};

static int prepare(void *context)
{
    AzThumbnailJob *job = context;
    AzReport report = {0};
    AzLevel *level = az_map_load(job->map, job->assets_folder, &report);
    az_report_release(&report);
    if (!level || !az_pictures_decode(&job->result.pictures, level, true, &(AzError){0})) {
        az_level_destroy(level);
    } else {
        double half = job->side / 2.0;
        job->result.game = az_game_create(level);
        az_scene_build(&job->result.scene, job->result.game,
                       &(AzView){.width = job->side,
                                 .height = job->side,
                                 .centre = {half, half},
                                 .disc = half,
                                 .radius = level->view_radius});
    }
    az_thumbnail_job_release(job);
    return 0;
}

AzThumbnailJob *az_thumbnail_job_start(const char *map, const char *assets_folder, int side)
{
    AzThumbnailJob *job = az_allocate(1, sizeof *job);
    *job = (AzThumbnailJob){.map = az_text_copy(map),
                            .assets_folder = az_text_copy(assets_folder),
                            .side = side,
                            .owners = {2}};
    SDL_Thread *thread = SDL_CreateThread(prepare, "thumbnail", job);
    if (thread) {
        SDL_DetachThread(thread);
    } else {
        SDL_AtomicSet(&job->owners, 1); // It is ready at once, and empty.
    }
    return job;
}

const AzThumbnailScene *az_thumbnail_job_result(AzThumbnailJob *job)
{
    return SDL_AtomicGet(&job->owners) == 1 ? &job->result : NULL;
}

void az_thumbnail_job_release(AzThumbnailJob *job)
{
    if (job && SDL_AtomicDecRef(&job->owners)) {
        az_scene_release(&job->result.scene);
        az_decoded_pictures_release(&job->result.pictures);
        az_game_destroy(job->result.game);
        free(job->map);
        free(job->assets_folder);
        free(job);
    }
}
