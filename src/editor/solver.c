#include "editor/solver.h"

#include "editor/recording.h"
#include "map/map.h"
#include "solve/deadline.h"
#include "solve/solve.h"

/// It waits this long after an edit, in case another follows.
#define PAUSE_SECONDS 0.5

#define FIRST_SECONDS 10
#define LONGER_FACTOR 6
#define MOST_SECONDS 360
#define MOST_BYTES ((size_t)400 << 20)

typedef struct Task {
    char *path, *text, *assets_folder;
    AzStrings recordings; ///< The paths of replays to fall back on.
    double seconds;
    AzSolution answer;
} Task;

static void transfer(AzMessage *message, void *data)
{
    Task *task = data;
    az_transfer_text(message, &task->path);
    az_transfer_text(message, &task->text);
    az_transfer_text(message, &task->assets_folder);
    az_transfer_strings(message, &task->recordings);
    AZ_TRANSFER(message, task->seconds);
    AZ_TRANSFER(message, task->answer.verdict);
    AZ_TRANSFER(message, task->answer.exact);
    AZ_TRANSFER(message, task->answer.pushes);
    AZ_TRANSFER(message, task->answer.presses);
    AZ_TRANSFER(message, task->answer.states);
    AZ_TRANSFER_ARRAY(message, task->answer.replay);
}

static void try_recordings(Task *task, const AzLevel *level, AzWorker *worker)
{
    AzSolution *answer = &task->answer;
    for (int i = 0; i < task->recordings.count && answer->verdict == AZ_VERDICT_UNKNOWN; i++) {
        AZ_RELEASE(answer->replay);
        if (az_recording_load(&answer->replay, task->recordings.items[i])) {
            AzGame *game = az_game_create_sharing(level);
            while (az_worker_is_wanted(worker) && az_game_follow(game, &answer->replay)) {
            }
            answer->verdict = game->stage.state.won ? AZ_VERDICT_SOLVED : AZ_VERDICT_UNKNOWN;
            az_game_destroy(game);
        }
    }
}

static void search(void *data, AzWorker *worker)
{
    Task *task = data;
    AzDeadline deadline = az_deadline_after(task->seconds, worker);
    AzReport report = {0};
    AzLevel *level = az_map_parse(task->path, (AzBytes){task->text, strlen(task->text)},
                                  task->assets_folder, &report);
    if (level) {
        AzSolveLimits limits = {.keep_going = az_deadline_allows,
                                .context = &deadline,
                                .most_bytes = MOST_BYTES,
                                .threads = az_system_core_count() - 1}; // One is left for drawing.
        task->answer = az_solve(&(AzSolveDesc){.level = level, .limits = limits});
        try_recordings(task, level, worker);
    }
    az_level_destroy(level);
    az_report_release(&report);
}

static void release(void *data)
{
    Task *task = data;
    AZ_RELEASE(task->answer.replay);
    az_strings_release(&task->recordings);
    free(task->assets_folder);
    free(task->text);
    free(task->path);
}

static AzJob *start_job(const AzOpenMap *map, double seconds)
{
    static const AzJobType type = {sizeof(Task), transfer, search, release};
    Task *task = az_allocate(1, sizeof *task);
    *task = (Task){.path = az_text_copy(map->file.path),
                   .text = az_text_copy(az_open_map_text(map)),
                   .assets_folder = az_text_copy(map->assets),
                   .recordings = az_recording_list_paths(map),
                   .seconds = seconds};
    char *folder = az_path_folder(map->file.path);
    char **recordings = task->recordings.items;
    AzJob *job = az_job_start(
        &type, task, (const char *[]){map->assets, folder, recordings[0], recordings[1], NULL});
    free(folder);
    return job;
}

// Cancels any search, and drops any answer.
static void forget(AzSolver *solver)
{
    az_job_release(solver->job);
    solver->job = NULL;
    AZ_RELEASE(solver->answer.replay);
    solver->has_answer = false;
}

static void collect(AzSolver *solver)
{
    Task *task = az_job_result(solver->job);
    if (task) {
        AzSolution answer = task->answer;
        task->answer = (AzSolution){0};
        forget(solver);
        solver->answer = answer;
        solver->has_answer = true;
    }
}

bool az_solver_advance(AzSolver *solver, const AzOpenMap *map, double seconds)
{
    bool had_answer = solver->has_answer;
    solver->idle_seconds += seconds;
    if (solver->revision != map->revision) {
        forget(solver);
        solver->revision = map->revision;
        solver->idle_seconds = 0;
        solver->seconds = FIRST_SECONDS;
    }
    collect(solver);
    if (!solver->is_off && !solver->job && !solver->has_answer && !map->before_group &&
        !az_open_map_is_broken(map) && solver->idle_seconds >= PAUSE_SECONDS) {
        solver->job = start_job(map, solver->seconds);
    }
    return solver->has_answer != had_answer;
}

const AzSolution *az_solver_answer(const AzSolver *solver, const AzOpenMap *map)
{
    return solver->has_answer && solver->revision == map->revision ? &solver->answer : NULL;
}

void az_solver_try_longer(AzSolver *solver)
{
    forget(solver);
    solver->seconds = az_min(LONGER_FACTOR * solver->seconds, MOST_SECONDS);
}

void az_solver_switch(AzSolver *solver)
{
    forget(solver);
    solver->is_off = !solver->is_off;
}

void az_solver_release(AzSolver *solver)
{
    forget(solver);
}
