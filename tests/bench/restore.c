// Times a tick against a restore and a tick, along the solution of each level: `bench_restore`.
//
// The restores jump about within each stretch of the solution in which no wall changes.
#include "support/driver.h"

#include "game/replay_file.h"
#include "objects/tick.h"

#include <stdio.h>
#include <time.h>

enum {
    ROUNDS = 7
};

typedef struct Moment {
    AzState state;
    AzInput input;
    bool changes_walls;
} Moment;

typedef AZ_ARRAY(Moment) Moments;

static double now_us(void)
{
    return (double)clock() * 1e6 / CLOCKS_PER_SEC;
}

static Moments record(AzStage *stage, const AzReplay *solution)
{
    Moments moments = {0};
    while (!stage->state.won && moments.count < az_replay_length(solution)) {
        Moment moment = {.input = az_replay_at(solution, moments.count)};
        az_state_copy(&moment.state, &stage->state);
        unsigned layout = stage->layout;
        az_stage_tick(stage, moment.input);
        moment.changes_walls = stage->layout != layout;
        AZ_PUSH(moments, moment);
    }
    return moments;
}

static double time_stretch(AzStage *stage, const Moment *moments, int count, bool restoring)
{
    // A step that shares no factor with any count comes to each moment once.
    const int64_t step = 100003;
    az_stage_restore(stage, &moments[0].state);
    az_stage_tick(stage, moments[0].input);
    double start = now_us();
    for (int i = 1; i < count; i++) {
        const Moment *moment = &moments[restoring ? i * step % count : i];
        if (restoring) {
            az_stage_restore(stage, &moment->state);
        }
        az_stage_tick(stage, moment->input);
    }
    return now_us() - start;
}

// The best of some rounds, for each tick.
static double time_ticks(AzStage *stage, const Moments *moments, bool restoring)
{
    double best = AZ_FAR;
    for (int round = 0; round < ROUNDS; round++) {
        double total = 0;
        for (int first = 0, end = 0; first < moments->count; first = ++end) {
            while (end < moments->count && !moments->items[end].changes_walls) {
                end++;
            }
            if (end > first) {
                total += time_stretch(stage, moments->items + first, end - first, restoring);
            }
        }
        best = az_min(best, total / moments->count);
    }
    return best;
}

int main(void)
{
    AzStrings paths = shipped_maps();
    printf("Microseconds\n%-28s %8s %14s %6s\n", "level", "tick", "with a restore", "ratio");
    for (int i = 0; i < paths.count; i++) {
        if (!strstr(paths.items[i], "/maps/levels/")) {
            continue;
        }
        AzGame *game = az_game_create(load_map(paths.items[i]));
        char *path = az_solution_path(paths.items[i]);
        AzReplay solution = load_replay(path);
        Moments moments = record(&game->stage, &solution);
        double plain = time_ticks(&game->stage, &moments, false);
        double restored = time_ticks(&game->stage, &moments, true);
        printf("%-28s %8.2f %14.2f %6.2f\n", az_path_name(paths.items[i]), plain, restored,
               restored / plain);
        AZ_EACH (Moment, moment, moments) {
            az_state_release(&moment->state);
        }
        AZ_RELEASE(moments);
        AZ_RELEASE(solution);
        free(path);
        az_game_destroy(game);
    }
    az_strings_release(&paths);
    return 0;
}
