// Portals.
#include "support/play.h"

#define GUNNER                                                                                     \
    "{'patches': [{'rect': [3, 3], 'curvature': %g}], 'objects': [{'objectType': 'Player', "       \
    "'script': 'Portals'}"

static void fire(AzGame *game, double degrees)
{
    az_game_tick(game, (AzInput){.aim = az_bearing(degrees), .press = AZ_PRESS_FIRE});
}

static bool is_stone_to_the_east(const AzGame *game)
{
    AzPose pose = object_of(game, 0)->pose;
    return az_walk_by(&game->level->world, &pose, (AzVec2){2, 0}, AZ_BLOCKS_SIGHT).stopped;
}

TEST(a_ball_keeps_its_speed_through_portals_and_a_rewind_takes_them_down)
{
    AzGame *game =
        MAKE_GAME(GUNNER ", {'objectType': 'Ball', 'at': [0.5, 0], 'velocity': [2, 0]}]}", 0.0);
    fire(game, 0);
    assert_true(is_stone_to_the_east(game));
    fire(game, 90);
    hold(game, (AzVec2){0, 0}, 88);
    const AzObject *ball = object_of(game, 1);
    EXPECT_NEAR(ball->pose.frame.p.x, 0, 1e-3);
    EXPECT_NEAR(ball->pose.frame.p.y, 1, 1e-3);
    EXPECT_NEAR(ball->pose.frame.v1.y * ball->velocity.x, -2, 1e-9);
    az_game_rewind(game, 89);
    assert_true(is_stone_to_the_east(game));
    az_game_destroy(game);
}

TEST(moving_portals_among_flying_balls_never_throws_one_out_and_rewinds_exactly)
{
    int crossings = 0;
    for (int seed = 0; seed < cases(12); seed++) {
        AzLevel *level = make_map(GUNNER "]}", 0.1 * (seed % 3 - 1));
        Random random = {(uint64_t)seed};
        scatter_balls(level, &random, 4, 0.15, 2 + 2 * (seed % 12));
        AzGame *game = az_game_create(level);
        AzInput input = {.move = {1, 0}};
        for (int tick = 0; tick < 2000; tick++) {
            input = wander(&random, input);
            az_game_tick(game, (AzInput){input.move, random_direction(&random),
                                         tick % 11 == 0 ? AZ_PRESS_FIRE : 0});
            crossings += game->stage.physics.crossed.count;
            AZ_EACH (const AzObjectId, id, game->stage.movers) {
                expect_clear_of_walls(game, *id);
            }
        }
        uint64_t hash = az_state_hash(&game->stage.state);
        hold(game, (AzVec2){1, 0}, 1);
        az_game_rewind(game, 1);
        assert_int_equal(az_state_hash(&game->stage.state), hash);
        az_game_destroy(game);
    }
    assert_true(crossings > 5 * cases(12));
}
