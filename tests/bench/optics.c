// Times a tick with more and more eyes, shades and beams, in a small hyperbolic world in which
// everything has a thousand images: `bench_optics`.
#include "support/play.h"

#include "objects/optics.h"

#include <stdio.h>
#include <time.h>

enum {
    TICKS = 240,
    ROUNDS = 3
};

#define EYE "'objectType': 'Eye', 'radius': 0.1, 'body': 'pass'"
#define SIZE_EYE "'objectType': 'Eye', 'radius': 0.15, 'body': 'pass', 'degrees': 90"
#define SENSOR "'objectType': 'Eye', 'radius': 0.1, 'sees': 'beam'"
#define LAMP "'objectType': 'Key', 'beam': true"
#define SHADE(radius) "'objectType': 'Key', 'shade': " #radius

typedef struct Crowd {
    const char *name;
    const char *keys, *other_keys;
    int count, other_count;
} Crowd;

static const Crowd CROWDS[] = {
    {"eyes", EYE, "", 1},
    {"eyes", EYE, "", 10},
    {"eyes with degrees", SIZE_EYE, "", 1},
    {"the same, of range 4.5", SIZE_EYE ", 'range': 4.5", "", 1},
    {"the same, of range 4.5", SIZE_EYE ", 'range': 4.5", "", 10},
    {"eyes with degrees", SIZE_EYE, "", 64},
    {"eyes, a shade of 1", EYE, SHADE(1), 1, 1},
    {"eyes, a shade of 1", EYE, SHADE(1), 10, 1},
    {"eyes, a shade of 3", EYE, SHADE(3), 1, 1},
    {"shades of 1, an eye", SHADE(1), EYE, 10, 1},
    {"shades of 0.02, an eye", SHADE(0.02), EYE, 1, 1},
    {"shades of 0.02, an eye", SHADE(0.02), EYE, 10, 1},
    {"sensors, 32 lamps", SENSOR, LAMP, 6, 32},
    {"sensors, 32 lamps", SENSOR, LAMP, 60, 32},
};

static void add_ring(AzText *text, const char *keys, int count, double radius)
{
    for (int i = 0; i < count; i++) {
        az_text_append(text, ", {%s, 'at': {'go': [[%g, %g]]}, 'angle': %d}", keys,
                       40 + 360.0 * i / count, radius, 11 * i);
    }
}

static void report(const Crowd *crowd)
{
    AzText text = {0};
    az_text_append(
        &text,
        "{'spaces': [{'kind': 'genus2', 'curvature': -2}], 'objects': [{'objectType': 'Player'}");
    add_ring(&text, crowd->keys, crowd->count, 0.9);
    add_ring(&text, crowd->other_keys, crowd->other_count, 0.5);
    az_text_append(&text, "]}");
    AzText faults = {0};
    clock_t start = clock();
    AzLevel *level = try_map(text.items, &faults);
    printf("%3d %-24s %8.1f", crowd->count, crowd->name,
           (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC);
    double best = AZ_FAR;
    double effort = 0;
    for (int round = 0; round < ROUNDS && level; round++) {
        AzGame *game = az_game_create_sharing(level);
        effort = 0;
        start = clock();
        for (int tick = 0; tick < TICKS; tick++) {
            hold(game, az_bearing(tick / 2.0), 1);
            effort += az_optics_effort(game->stage.optics) / TICKS;
        }
        best = az_min(best, (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC / TICKS);
        az_game_destroy(game);
    }
    if (level) {
        printf(" %8.3f %8.3f\n", best, effort / 1e6);
    } else {
        printf("  refused\n");
    }
    az_level_destroy(level);
    free(faults.items);
    free(text.items);
}

int main(void)
{
    printf("%-28s %8s %8s %8s\n", "Milliseconds", "load", "tick", "counted");
    for (int i = 0; i < AZ_COUNT(CROWDS); i++) {
        report(&CROWDS[i]);
    }
    return 0;
}
