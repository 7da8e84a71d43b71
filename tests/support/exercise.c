#include "support/exercise.h"

#include "game/replay_file.h"
#include "objects/validate.h"
#include "sight/sight.h"
#include "support/play.h"

#include <stdio.h>

enum {
    MAP_TICKS = 6,
    REPLAY_TICKS = 200,
    NODE_BUDGET = 300
};

static AzBytes copy_of(const uint8_t *data, size_t size)
{
    AzBytes bytes = {az_allocate(size + 1, 1), size};
    for (size_t i = 0; i < size; i++) {
        bytes.data[i] = (char)data[i];
    }
    return bytes;
}

// A fuzzer has no test to fail, so this aborts.
static void validate(const AzGame *game)
{
    AzError error;
    if (!az_world_validate(&game->level->world, &error) ||
        !az_stage_validate(&game->stage, &error)) {
        (void)fprintf(stderr, "%s\n", error.message);
        abort();
    }
}

// Destroys the game.
static void look_and_rewind(AzGame *game)
{
    AzSight sight = {0};
    double radius = game->level->view_radius;
    AzPose eye = az_game_pose(game, game->stage.state.eye, 0.5);
    if (!isfinite(eye.frame.p.x + eye.frame.p.y + eye.size)) {
        abort();
    }
    az_sight_build(&sight, &game->level->world,
                   &(AzSightDesc){eye, radius, radius / 1000, NODE_BUDGET});
    az_sight_release(&sight);
    validate(game);
    az_game_rewind(game, MAP_TICKS - 1);
    validate(game);
    az_game_destroy(game);
}

bool exercise_map(const uint8_t *data, size_t size)
{
    AzBytes bytes = copy_of(data, size);
    AzReport report = {0};
    AzLevel *level = az_map_parse(ASSETS "/map.json", bytes, ASSETS, &report);
    az_report_release(&report);
    free(bytes.data);
    if (!level) {
        return false;
    }
    AzGame *game = az_game_create(level);
    for (int i = 0; i < MAP_TICKS; i++) {
        az_game_tick(game, (AzInput){az_bearing(40 * i), .press = i == 1 ? AZ_PRESS_USE : 0});
    }
    look_and_rewind(game);
    return true;
}

bool exercise_replay(const uint8_t *data, size_t size)
{
    AzBytes bytes = copy_of(data, size);
    AzReport report = {0};
    AzReplay replay = {0};
    bool loaded = az_replay_parse(&replay, "replay.json", bytes, &report);
    if (loaded) {
        AzGame *game = az_game_create(load_example("14-turret"));
        while (game->stage.state.tick < REPLAY_TICKS && az_game_follow(game, &replay)) {
        }
        look_and_rewind(game);
        free(az_replay_print(&replay));
    }
    AZ_RELEASE(replay);
    az_report_release(&report);
    free(bytes.data);
    return loaded;
}
