#include "support/play.h"

#define PLAYER "'objects': [{'objectType': 'Player'}]"

static bool find_loop(const AzGame *game, AzTrailLoop *loop)
{
    return az_find_loop(az_game_trail(game), &game->level->world, &az_game_player(game)->pose,
                        loop);
}

// A player covers one unit in 60 ticks.
static void walk(AzGame *game, double degrees, double distance)
{
    hold(game, az_bearing(degrees), (int)lround(60 * distance));
}

static double turn_of(AzTrailLoop loop)
{
    return remainder(az_degrees(loop.turn.direction), 360);
}

TEST(a_loop_on_a_plain_floor_is_not_worth_telling)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [9, 9]}], " PLAYER "}");
    for (int side = 0; side < 4; side++) {
        walk(game, 90 * side, 2);
    }
    assert_false(find_loop(game, &(AzTrailLoop){0}));
    az_game_destroy(game);
}

TEST(a_lap_of_a_torus_changes_nothing_and_one_of_a_klein_bottle_mirrors)
{
    for (int klein = 0; klein < 2; klein++) {
        AzGame *game = MAKE_GAME("{'spaces': [{'kind': '%s', 'size': [4, 4]}], " PLAYER "}",
                                 klein ? "klein" : "torus");
        AzTrailLoop loop;
        walk(game, 0, 3);
        assert_false(find_loop(game, &loop));
        walk(game, 0, 1);
        assert_true(find_loop(game, &loop));
        assert_int_equal(loop.turn.flipped, klein);
        EXPECT_NEAR(turn_of(loop), 0, 1e-6);
        EXPECT_NEAR(loop.growth, 1, 1e-9);
        az_game_destroy(game);
    }
}

// Going anticlockwise round a piece of a sphere turns a frame anticlockwise by its area, so the old
// frame then lies clockwise of the new.
TEST(a_loop_round_an_eighth_of_a_sphere_turns_by_a_right_angle)
{
    AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'sphere', 'radius': 2}], " PLAYER "}");
    for (int side = 0; side < 3; side++) {
        walk(game, 90 * side, AZ_PI);
    }
    AzTrailLoop loop;
    assert_true(find_loop(game, &loop));
    assert_false(loop.turn.flipped);
    EXPECT_NEAR(turn_of(loop), -90, 2);
    az_game_destroy(game);
}

static double length_of_trail(const AzGame *game)
{
    double length = 0;
    AzLegs legs = az_game_trail(game);
    AZ_EACH (const AzLeg, leg, legs) {
        assert_true(is_on_floor(&game->level->world, &leg->from, 1e-6));
        length += leg->length;
    }
    return length;
}

TEST(the_trail_is_as_long_as_the_walk_and_rewinds_with_it)
{
    static const char *const kinds[] = {"'klein', 'size': [3, 2]", "'sphere', 'radius': 1",
                                        "'genus2', 'curvature': -1"};
    for (int seed = 0; seed < cases(9); seed++) {
        Random random = {(uint64_t)seed};
        AzGame *game = MAKE_GAME("{'spaces': [{'kind': %s}], " PLAYER "}", kinds[seed % 3]);
        double walked[400] = {0};
        AzInput input = {0};
        for (int tick = 1; tick < AZ_COUNT(walked); tick++) {
            input = wander(&random, input);
            az_game_tick(game, input);
            walked[tick] = walked[tick - 1] + az_length2(az_game_player(game)->moved);
        }
        EXPECT_NEAR(length_of_trail(game), walked[game->moment], 0.01);
        az_game_rewind(game, random_index(&random, 300));
        EXPECT_NEAR(length_of_trail(game), walked[game->moment], 0.01);
        az_game_restart(game);
        assert_int_equal(az_game_trail(game).count, 0);
        az_game_destroy(game);
    }
}
