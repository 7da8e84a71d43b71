#include "app/puzzle_job.h"

#include "base/folder.h"
#include "content/map_files.h"
#include "game/replay_file.h"

#include <inttypes.h>

static bool is_still_wanted(void *job, AzSolveProgress progress)
{
    (void)progress;
    return az_job_is_wanted(job);
}

static void write_files(AzMadePuzzle *puzzle, const AzGenerated *generated)
{
    AzError *error = &puzzle->error;
    char *path = az_text_format("%s/%s.json", puzzle->folder, az_endless_code(puzzle->choice).text);
    char *solution = az_solution_path(path);
    char *title = az_text_format("%s %" PRIu32, puzzle->world_title, puzzle->choice.seed);
    if (az_file_write(path, generated->map, strlen(generated->map), error) &&
        az_map_file_set_title(path, "", title, error) &&
        az_replay_save(&generated->solution, solution, error)) {
        puzzle->path = path;
    } else {
        free(path);
    }
    free(title);
    free(solution);
}

static void make_puzzle(void *data, AzJob *job)
{
    AzMadePuzzle *puzzle = data;
    AzSolveLimits limits = {.keep_going = is_still_wanted, .context = job};
    AzGenerated generated;
    if (!az_endless_make(&puzzle->choice, puzzle->assets_folder, limits, &generated,
                         &puzzle->error)) {
        return;
    }
    puzzle->pushes = generated.pushes;
    puzzle->folder = az_folder_make_temporary(&puzzle->error);
    if (puzzle->folder) {
        write_files(puzzle, &generated);
    }
    az_generated_release(&generated);
}

static void release_puzzle(void *data)
{
    AzMadePuzzle *puzzle = data;
    az_folder_remove(puzzle->folder);
    free(puzzle->folder);
    free(puzzle->path);
    free(puzzle->world_title);
    free(puzzle->assets_folder);
}

AzJob *az_puzzle_job_start(const AzApp *app, AzEndlessChoice choice)
{
    static const AzJobType type = {
        .name = "endless", .work = make_puzzle, .release = release_puzzle};
    const char *world = az_word(&app->words, "world", az_endless_world(choice.world)->name);
    AzMadePuzzle *puzzle = az_allocate(1, sizeof *puzzle);
    *puzzle = (AzMadePuzzle){.choice = choice,
                             .world_title = az_text_copy(world),
                             .assets_folder = az_text_copy(app->data->assets)};
    return az_job_start(&type, puzzle);
}
