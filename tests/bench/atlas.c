// Times laying out an atlas and making a model: for three worlds of over 10,000 patches, and then
// for the slowest and the median of the shipped maps.
//
//     bench_atlas
#include "support/maps.h"

#include "atlas/cache.h"
#include "base/sort.h"
#include "game/game.h"

#include <stdio.h>
#include <time.h>

typedef struct Times {
    double atlas, model; ///< In milliseconds of processor time.
    double step;         ///< The longest of those that the model takes.
} Times;

static double now_ms(void)
{
    return (double)clock() * 1e3 / CLOCKS_PER_SEC;
}

// Takes ownership of the level.
static Times measure(AzLevel *level)
{
    AzGame *game = az_game_create(level);
    AzAtlasCache cache = {0};
    double start = now_ms();
    az_atlas_cache_update(&cache, &game->stage, 0);
    double laid_out = now_ms();
    Times times = {laid_out - start};
    while (!cache.modelled) {
        double begun = now_ms();
        az_atlas_cache_step(&cache, game->level);
        times.step = az_max(times.step, now_ms() - begun);
    }
    times.model = now_ms() - laid_out;
    az_atlas_cache_release(&cache);
    az_game_destroy(game);
    return times;
}

static void measure_huge(const char *name, const char *keys)
{
    AzLevel *level = make_map(
        "{'spaces': [{'kind': 'tiling', %s}], 'objects': [{'objectType': 'Player'}]}", keys);
    int patches = level->world.patches.count;
    Times times = measure(level);
    printf("%-12s %6d patches   atlas %6.1f ms   model %6.1f ms   step %5.1f ms\n", name, patches,
           times.atlas, times.model, times.step);
}

static void print_spread(const char *name, double *times, int count)
{
    az_sort(times, count, sizeof *times, az_compare_doubles);
    printf("%s of %d shipped maps: median %.1f ms, slowest %.1f ms\n", name, count,
           times[count / 2], times[count - 1]);
}

int main(void)
{
    measure_huge("squares", "'p': 4, 'q': 4, 'rings': 50");
    measure_huge("hexagons", "'p': 6, 'q': 3, 'rings': 58, 'doorways': 1");
    measure_huge("hyperbolic", "'p': 4, 'q': 5, 'rings': 6");

    AzStrings paths = shipped_maps();
    double *atlases = az_allocate((size_t)paths.count, sizeof *atlases);
    double *models = az_allocate((size_t)paths.count, sizeof *models);
    double *steps = az_allocate((size_t)paths.count, sizeof *steps);
    for (int i = 0; i < paths.count; i++) {
        Times times = measure(load_map(paths.items[i]));
        atlases[i] = times.atlas;
        models[i] = times.model;
        steps[i] = times.step;
        free(paths.items[i]);
    }
    print_spread("atlas", atlases, paths.count);
    print_spread("model", models, paths.count);
    print_spread("longest step", steps, paths.count);
    free(steps);
    free(models);
    free(atlases);
    AZ_RELEASE(paths);
    return 0;
}
