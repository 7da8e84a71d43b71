#include "support/exercise.h"

#include "atlas/cache.h"
#include "atlas/page.h"
#include "game/replay_file.h"
#include "objects/validate.h"
#include "sight/sight.h"
#include "solve/solve.h"
#include "support/play.h"

#include <stdio.h>

enum {
    MAP_TICKS = 6,
    REPLAY_TICKS = 200,
    NODE_BUDGET = 300,
    SOLVER_STATES = 50,
    SOLVER_REPORTS = 3,
    SOLVER_BYTES = 4 << 20,
};

static AzBytes copy_of(const uint8_t *data, size_t size)
{
    AzBytes bytes = {az_allocate(size + 1, 1), size};
    for (size_t i = 0; i < size; i++) {
        bytes.data[i] = (char)data[i];
    }
    return bytes;
}

// A fuzzer has no test to fail, so these two abort.
static void require_finite(const char *what, double sum)
{
    if (!isfinite(sum)) {
        (void)fprintf(stderr, "%s is not finite\n", what);
        abort();
    }
}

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
    require_finite("the eye", eye.frame.p.x + eye.frame.p.y + eye.size);
    az_sight_build(&sight, &game->level->world,
                   &(AzSightDesc){eye, radius, radius / 1000, NODE_BUDGET});
    az_sight_release(&sight);
    validate(game);
    az_game_rewind(game, MAP_TICKS - 1);
    validate(game);
    az_game_destroy(game);
}

static void fold_atlas(const AzGame *game)
{
    AzAtlasCache cache = {0};
    AzPose eye = az_game_pose(game, game->stage.state.eye, 1);
    az_atlas_cache_update(&cache, &game->stage, eye.patch);
    AzVec2 on_page = az_page_point(&cache.atlas, eye.patch, eye.frame.p);
    require_finite("the page", on_page.x + on_page.y + az_page_scale(&cache.atlas, &eye));
    az_page_pick(&cache.atlas, &game->stage.level->world, on_page, &(AzPose){0});
    if (az_atlas_cache_model(&cache, game->stage.level)) {
        require_finite("the model", cache.finished.radius + cache.stretch);
    }
    az_atlas_cache_release(&cache);
}

// A limit on states alone would not end the shortening of a solution.
static bool has_reports_left(void *left, AzSolveProgress progress)
{
    (void)progress;
    return --*(int *)left > 0;
}

static void solve_briefly(const AzGame *game)
{
    AzSolveLimits limits = {has_reports_left, &(int){SOLVER_REPORTS}, SOLVER_STATES, SOLVER_BYTES};
    AzSolution solution = az_solve(
        &(AzSolveDesc){.level = game->stage.loaded, .from = &game->stage.state, .limits = limits});
    AZ_RELEASE(solution.replay);
}

bool exercise_map(const uint8_t *data, size_t size, unsigned extras)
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
    if (extras & WITH_ATLAS) {
        fold_atlas(game);
    }
    if (extras & WITH_SOLVER) {
        solve_briefly(game);
    }
    look_and_rewind(game);
    return true;
}

static void follow_replay(const AzReplay *replay, const char *example)
{
    AzGame *game = az_game_create(load_example(example));
    while (game->stage.state.tick < REPLAY_TICKS && az_game_follow(game, replay)) {
    }
    look_and_rewind(game);
}

bool exercise_replay(const uint8_t *data, size_t size)
{
    AzBytes bytes = copy_of(data, size);
    AzReport report = {0};
    AzReplay replay = {0};
    bool loaded = az_replay_parse(&replay, "replay.json", bytes, &report);
    if (loaded) {
        follow_replay(&replay, "14-turret");
        follow_replay(&replay, "32-sewn-boards");
        free(az_replay_print(&replay));
    }
    AZ_RELEASE(replay);
    az_report_release(&report);
    free(bytes.data);
    return loaded;
}
