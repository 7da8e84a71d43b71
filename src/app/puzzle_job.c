#include "app/puzzle_job.h"

#include "base/folder.h"
#include "base/system.h"
#include "game/replay_file.h"
#include "solve/deadline.h"

#include <errno.h>

typedef struct Task {
    char *world_title, *assets_folder;
    char *map, *solution; ///< The texts, from when they are made until they are written.
    char *folder;         ///< That they are written to.
    AzMadePuzzle puzzle;
} Task;

static void transfer(AzMessage *message, void *data)
{
    Task *task = data;
    az_transfer_text(message, &task->world_title);
    az_transfer_text(message, &task->assets_folder);
    az_transfer_text(message, &task->map);
    az_transfer_text(message, &task->solution);
    AZ_TRANSFER(message, task->puzzle.choice);
    AZ_TRANSFER(message, task->puzzle.pushes);
    AZ_TRANSFER(message, task->puzzle.error);
}

static void make_puzzle(void *data, AzWorker *worker)
{
    Task *task = data;
    AzDeadline never = az_deadline_after(AZ_FAR, worker);
    AzGenerateDesc desc = {.title = task->world_title,
                           .assets_folder = task->assets_folder,
                           .limits = {.keep_going = az_deadline_allows, .context = &never}};
    AzGenerated generated;
    if (az_endless_make(&task->puzzle.choice, desc, &generated, &task->puzzle.error)) {
        task->map = az_text_copy(generated.map);
        task->solution = az_replay_print(&generated.solution);
        task->puzzle.pushes = generated.pushes;
        az_generated_release(&generated);
    }
}

static void release(void *data)
{
    Task *task = data;
    az_folder_remove(task->folder);
    free(task->folder);
    free(task->puzzle.path);
    free(task->solution);
    free(task->map);
    free(task->assets_folder);
    free(task->world_title);
}

AzJob *az_puzzle_job_start(const AzApp *app, AzEndlessChoice choice)
{
    static const AzJobType type = {sizeof(Task), transfer, make_puzzle, release};
    const char *world = az_word(&app->words, "world", az_endless_world(choice.world)->name);
    Task *task = az_allocate(1, sizeof *task);
    *task = (Task){.world_title = az_text_copy(world),
                   .assets_folder = az_text_copy(app->data->assets),
                   .puzzle = {.choice = choice, .error = {AZ_JOB_DIED}}};
    return az_job_start(&type, task, (const char *[]){app->data->assets, NULL});
}

// Unlike az_file_write, this does not make the frame wait for the disk.
static bool write_text(const char *path, const char *text, AzError *error)
{
    FILE *file = az_system_open(path, AZ_OPEN_TO_WRITE);
    bool written = file && fputs(text, file) >= 0;
    bool closed = file && fclose(file) == 0;
    return (written && closed) || az_fail(error, "cannot write %s: %s", path, strerror(errno));
}

static void write_files(Task *task)
{
    AzMadePuzzle *puzzle = &task->puzzle;
    task->folder = az_folder_make_temporary(&puzzle->error);
    if (!task->folder) {
        return;
    }
    char *path = az_path_format(task->folder, "%s.json", az_endless_code(puzzle->choice).text);
    char *solution = az_solution_path(path);
    if (write_text(path, task->map, &puzzle->error) &&
        write_text(solution, task->solution, &puzzle->error)) {
        puzzle->path = path;
    } else {
        free(path);
    }
    free(solution);
}

const AzMadePuzzle *az_puzzle_job_result(AzJob *job)
{
    Task *task = az_job_result(job);
    if (task && task->map) {
        write_files(task);
        free(task->map);
        task->map = NULL;
    }
    return task ? &task->puzzle : NULL;
}
