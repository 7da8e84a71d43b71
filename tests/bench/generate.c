// Times the making of puzzles in every space: `bench_generate [PUSHES [SEEDS]]`.
#include "solve/generate/generate.h"

#include "support/maps.h"

#include <stdio.h>
#include <time.h>

static void report(const AzPuzzleSpace *space, int pushes, int seeds)
{
    int made = 0;
    double total = 0;
    double longest = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        AzGenerateDesc desc = {
            .space = space, .seed = (uint32_t)seed, .pushes = pushes, .assets_folder = ASSETS};
        AzGenerated puzzle = {0};
        AzError error;
        clock_t start = clock();
        if (az_generate(&desc, &puzzle, &error)) {
            made++;
        }
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        total += seconds;
        longest = az_max(longest, seconds);
        az_generated_release(&puzzle);
    }
    printf("%-11s %5d %7.2f %7.2f\n", space->name, made, total / seeds, longest);
}

static int count_at(int argc, char **argv, int index, int usual, int most)
{
    return index < argc ? (int)az_clamp((double)strtol(argv[index], NULL, 10), 1, most) : usual;
}

int main(int argc, char **argv)
{
    int pushes = count_at(argc, argv, 1, 20, AZ_MOST_PUZZLE_PUSHES);
    int seeds = count_at(argc, argv, 2, 5, INT32_MAX - 1);
    printf("Seconds of CPU for %d pushes, over %d seeds\n", pushes, seeds);
    printf("%-11s %5s %7s %7s\n", "space", "made", "mean", "longest");
    for (int i = 0; az_puzzle_space(i); i++) {
        report(az_puzzle_space(i), pushes, seeds);
    }
    return 0;
}
