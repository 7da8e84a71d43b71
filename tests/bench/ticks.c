// Times a tick with many balls at one density: `bench_ticks [COUNT...]`.
#include "support/play.h"

#include <stdio.h>
#include <time.h>

enum {
    WARM_UP = 60,
    TICKS = 240
};

/// Balls of radius 0.15 at 3 units a second, one for each square unit.
#define SPEED 3

static double now_ms(void)
{
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

// A torus of `across` × `across` squares, flat or of alternating curvature.
static AzLevel *make_torus(int across, double side, double k)
{
    AzText patches = {0};
    AzText seams = {0};
    for (int i = 0; i < across * across; i++) {
        int row = i / across;
        az_text_append(&patches, "{'rect': [%g, %g], 'curvature': %g},", side, side,
                       (i + row) % 2 ? k : -k);
        az_text_append(&seams,
                       "{'join': ['%d.east', '%d.west']}, {'join': ['%d.north', '%d.south']},", i,
                       row * across + (i + 1) % across, i, (i + across) % (across * across));
    }
    AzLevel *level = make_map(
        "{'patches': [%s], 'seams': [%s], 'objects': [{'objectType': 'Player', 'patch': 0}]}",
        patches.items, seams.items);
    free(patches.items);
    free(seams.items);
    return level;
}

static int compare_doubles(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static double median_tick_ms(AzLevel *level, int count)
{
    Random random = {1};
    scatter_balls(level, &random, count, 0.15, SPEED);
    assert_int_equal(level->objects.count, count + 1);
    AzGame *game = az_game_create(level);
    hold(game, (AzVec2){0, 0}, WARM_UP);
    double times[TICKS];
    for (int i = 0; i < TICKS; i++) {
        double start = now_ms();
        hold(game, (AzVec2){0, 0}, 1);
        times[i] = now_ms() - start;
    }
    az_game_destroy(game);
    qsort(times, TICKS, sizeof *times, compare_doubles);
    return times[TICKS / 2];
}

static void report(int count)
{
    int across = (int)lround(sqrt(count) / 2);
    double one = median_tick_ms(make_torus(1, sqrt(count), 0), count);
    double flat = median_tick_ms(make_torus(across, 2, 0), count);
    double curved = median_tick_ms(make_torus(across, 2, 0.2), count);
    printf("%7d %13.3f %13.3f %13.3f\n", count, one, flat, curved);
}

int main(int argc, char **argv)
{
    printf("Median milliseconds a tick\n%7s %13s %13s %13s\n", "balls", "one patch", "flat squares",
           "lenses");
    for (int i = 1; i < argc; i++) {
        report((int)az_max(4, (double)strtol(argv[i], NULL, 10)));
    }
    if (argc < 2) {
        report(1000);
        report(10000);
    }
    return 0;
}
