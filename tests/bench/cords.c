// Times a tick among 32 cords of length 200, which lie side by side round a tube: `bench_cords`.
#include "support/play.h"

#include "objects/types/cord.h"

#include <stdio.h>
#include <time.h>

#define KEYS 32
#define TICKS 600
#define LENGTH 200

/// The tube's girth, and the distance between neighbouring cords.
#define ROUND 10.0
#define APART 0.15

// Each cord is a helix, and they all wind together.
static const AzVec2 WINDING = {ROUND, (KEYS * APART)};

static AzLevel *make_tube(void)
{
    AzText keys = {0};
    for (int i = 0; i < KEYS; i++) {
        az_text_append(&keys, ", {'objectType': 'Key', 'cord': %d, 'at': [0, %g]}", LENGTH,
                       APART * i - 48);
    }
    AzLevel *level = make_map("{'spaces': [{'kind': 'cylinder', 'size': [%g, 100]}], 'objects': "
                              "[{'objectType': 'Player'}%s]}",
                              ROUND, keys.items);
    free(keys.items);
    return level;
}

static void take(AzGame *game, AzObjectId key)
{
    az_stage_place(&game->stage, 0, object_of(game, key)->pose);
    press(game, AZ_PRESS_USE);
    assert_int_equal(object_of(game, 0)->load, key);
}

// Walking all that way would take minutes, so it is laid in strides.
static void lay_cord(AzGame *game, AzObjectId key)
{
    AzVec2 stride = az_scale2(az_unit2(WINDING), 0.26);
    while (az_cord_left(&game->stage, key) > 0.002) {
        az_walk_by(&game->level->world, &object_of(game, key)->pose, stride, 0);
        AzKnot knots[] = {
            az_cord_of(&game->stage, key).items[az_cord_of(&game->stage, key).count - 1],
            {.pose = object_of(game, key)->pose}};
        knots[0].leg = stride;
        az_cord_replace(&game->stage, key, az_cord_of(&game->stage, key).count - 1, knots, 2);
    }
    az_stage_place(&game->stage, key, object_of(game, key)->pose);
}

int main(void)
{
    AzGame *game = az_game_create(make_tube());
    for (AzObjectId key = 1; key <= KEYS; key++) {
        lay_cord(game, key);
    }
    take(game, 2);
    clock_t start = clock();
    hold(game, az_scale2(az_unit2(WINDING), -1), TICKS);
    double back = 1 - az_cord_left(&game->stage, 2);
    hold(game, az_unit2(WINDING), TICKS);
    printf("%.2f ms a tick, reeling %.1f in and out\n",
           (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC / (2 * TICKS), LENGTH * (1 - back));
    az_game_destroy(game);
    return 0;
}
