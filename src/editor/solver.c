#include "editor/solver.h"

#include "base/system.h"
#include "editor/solution.h"
#include "map/map.h"
#include "solve/solve.h"

#include <SDL.h>

/// It waits this long after an edit, in case another follows.
#define PAUSE_SECONDS 0.5

#define FIRST_SECONDS 10
#define LONGER_FACTOR 6
#define MOST_SECONDS 360
#define MOST_BYTES ((size_t)400 << 20)

// The thread loads a level of its own, so it shares nothing with the editor but the two flags.
struct AzSolverJob {
    char *path, *text;
    const char *assets;
    AzStrings recordings;
    double deadline;
    SDL_Thread *thread;
    SDL_atomic_t is_cancelled, is_done;
    AzSolution answer;
};

static bool keep_going(void *context, AzSolveProgress progress)
{
    (void)progress;
    AzSolverJob *job = context;
    return !SDL_AtomicGet(&job->is_cancelled) && az_system_seconds() < job->deadline;
}

static void try_recordings(AzSolverJob *job, const AzLevel *level)
{
    AzSolution *answer = &job->answer;
    for (int i = 0; i < job->recordings.count && answer->verdict == AZ_VERDICT_UNKNOWN; i++) {
        AZ_RELEASE(answer->replay);
        if (az_solution_load(&answer->replay, job->recordings.items[i])) {
            AzGame *game = az_game_create_sharing(level);
            while (!SDL_AtomicGet(&job->is_cancelled) && az_game_follow(game, &answer->replay)) {
            }
            answer->verdict = game->stage.state.won ? AZ_VERDICT_SOLVED : AZ_VERDICT_UNKNOWN;
            az_game_destroy(game);
        }
    }
}

static int search(void *context)
{
    AzSolverJob *job = context;
    if (SDL_GetCPUCount() == 1) { // With more, other programs would only starve it.
        SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    }
    AzReport report = {0};
    AzLevel *level =
        az_map_parse(job->path, (AzBytes){job->text, strlen(job->text)}, job->assets, &report);
    if (level) {
        job->answer = az_solve(&(AzSolveDesc){
            .level = level,
            .limits = {.keep_going = keep_going,
                       .context = job,
                       .most_bytes = MOST_BYTES,
                       .threads = SDL_max(1, SDL_GetCPUCount() - 1)}}); // One is left for drawing.
        try_recordings(job, level);
    }
    az_level_destroy(level);
    az_report_release(&report);
    SDL_AtomicSet(&job->is_done, 1);
    return 0;
}

static AzSolverJob *start_job(const AzOpenMap *map, double seconds)
{
    AzSolverJob *job = az_allocate(1, sizeof *job);
    *job = (AzSolverJob){.path = az_text_copy(map->file.path),
                         .text = az_text_copy(az_open_map_text(map)),
                         .assets = map->assets,
                         .recordings = az_solution_paths(map),
                         .deadline = az_system_seconds() + seconds};
    job->thread = SDL_CreateThread(search, "solver", job);
    if (!job->thread) {
        SDL_AtomicSet(&job->is_done, 1);
    }
    return job;
}

static void end_job(AzSolver *solver)
{
    AzSolverJob *job = solver->job;
    SDL_WaitThread(job->thread, NULL);
    if (SDL_AtomicGet(&job->is_cancelled)) {
        AZ_RELEASE(job->answer.replay);
    } else {
        solver->answer = job->answer;
        solver->has_answer = true;
    }
    az_strings_release(&job->recordings);
    free(job->text);
    free(job->path);
    free(job);
    solver->job = NULL;
}

static void forget(AzSolver *solver)
{
    if (solver->job) {
        SDL_AtomicSet(&solver->job->is_cancelled, 1);
    }
    AZ_RELEASE(solver->answer.replay);
    solver->has_answer = false;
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
    if (solver->job && SDL_AtomicGet(&solver->job->is_done)) {
        end_job(solver);
    }
    if (!solver->is_off && !solver->job && !solver->has_answer && !map->gesture &&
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
    if (solver->job) {
        end_job(solver);
    }
}
