// Times a tick against a restore and a tick, along the solution of each level.
//
//     bench_restore [PART OF A NAME]
//
// Within each stretch of the solution in which no wall changes, the restores either go backwards
// through its ticks or jump about. After a jump, a player who was standing still has moved.
#include "support/driver.h"

#include "game/replay_file.h"
#include "objects/tick.h"

#include <stdio.h>
#include <time.h>

enum {
    ROUNDS = 7
};

typedef enum Order {
    FORWARDS, ///< With no restores.
    BACKWARDS,
    JUMPING
} Order;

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

static double time_stretch(AzStage *stage, const Moment *moments, int count, Order order)
{
    // A step that shares no factor with any count comes to each moment once.
    const int64_t step = 100003;
    az_stage_restore(stage, &moments[0].state);
    az_stage_tick(stage, moments[0].input);
    double start = now_us();
    for (int i = 1; i < count; i++) {
        const int64_t indices[] = {
            [FORWARDS] = i, [BACKWARDS] = count - i, [JUMPING] = i * step % count};
        const Moment *moment = &moments[indices[order]];
        if (order != FORWARDS) {
            az_stage_restore(stage, &moment->state);
        }
        az_stage_tick(stage, moment->input);
    }
    return now_us() - start;
}

// The best of some rounds, for each tick.
static double time_ticks(AzStage *stage, const Moments *moments, Order order)
{
    double best = AZ_FAR;
    for (int round = 0; round < ROUNDS; round++) {
        double total = 0;
        for (int first = 0, end = 0; first < moments->count; first = ++end) {
            while (end < moments->count && !moments->items[end].changes_walls) {
                end++;
            }
            if (end > first) {
                total += time_stretch(stage, moments->items + first, end - first, order);
            }
        }
        best = az_min(best, total / moments->count);
    }
    return best;
}

int main(int count, char **arguments)
{
    AzStrings paths = shipped_maps();
    printf("%-28s %8s %10s %8s\n", "level", "tick, us", "backwards", "jumping");
    for (int i = 0; i < paths.count; i++) {
        if (!strstr(paths.items[i], "/maps/levels/") ||
            (count > 1 && !strstr(paths.items[i], arguments[1]))) {
            continue;
        }
        AzGame *game = az_game_create(load_map(paths.items[i]));
        char *path = az_solution_path(paths.items[i]);
        AzReplay solution = load_replay(path);
        Moments moments = record(&game->stage, &solution);
        double plain = time_ticks(&game->stage, &moments, FORWARDS);
        printf("%-28s %8.2f %9.2fx %7.2fx\n", az_path_name(paths.items[i]), plain,
               time_ticks(&game->stage, &moments, BACKWARDS) / plain,
               time_ticks(&game->stage, &moments, JUMPING) / plain);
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
