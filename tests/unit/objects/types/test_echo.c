// Echoes.
#include "support/keys.h"

#include "objects/registry.h"

TEST(in_any_world_an_echo_keeps_in_step_and_out_of_walls)
{
    int played = 0;
    for (int seed = 0; seed < cases(40); seed++) {
        AzLevel *level = random_map((uint64_t)seed,
                                    (RandomMapDesc){.mixed = seed % 2, .clutter = seed % 3 == 0});
        AzObject echo = az_object_make(&az_echo_type);
        echo.radius = level->objects.items[0].radius;
        echo.pose = level->objects.items[0].pose;
        echo.pose.frame =
            az_frame_orient(echo.pose.frame, (AzTurn){az_bearing(40 * seed), seed % 2});
        AZ_PUSH(level->objects, echo);
        AzGame *game = az_game_create(level);
        int id = level->objects.count - 1;
        Random random = {(uint64_t)seed};
        AzInput input = {.move = {1, 0}};
        bool starts_clear = overlap_of(game, 0) == 0;
        played += starts_clear ? 1 : 0;
        for (int tick = 0; tick < 900 && starts_clear; tick++) {
            input = wander(&random, input);
            hold(game, input.move, 1);
            EXPECT_NEAR(object_of(game, id)->moved.x, object_of(game, 0)->moved.x, 1e-6);
            EXPECT_NEAR(object_of(game, id)->moved.y, object_of(game, 0)->moved.y, 1e-6);
            expect_clear_of_walls(game, id);
        }
        az_game_destroy(game);
    }
    EXPECT_AT_MOST(cases(40) / 2.0, played);
}

TEST(the_cord_of_a_key_that_an_echo_carries_holds_the_player_too)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Echo', 'at': [0, 2], 'carries': 2},"
                                  "{'objectType': 'Key', 'at': [0, 2], 'cord': 1}]}");
    walk(game, 0, 2);
    EXPECT_NEAR(place_of(game, 0).x, 1, 1e-3);
    walk(game, 180, 1.5);
    EXPECT_NEAR(place_of(game, 0).x, -0.5, 1e-3);
    az_game_destroy(game);
}

TEST(an_echo_is_not_pulled_by_an_attractor_that_it_carries)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [9, 9]}], 'objects': [{'objectType': 'Player'},"
                             "{'objectType': 'Echo', 'at': [0, 2], 'carries': 2},"
                             "{'objectType': 'Attractor', 'at': [0, 2]}]}");
    hold(game, (AzVec2){1, 0}, 60);
    hold(game, (AzVec2){0, 0}, 120);
    EXPECT_NEAR(object_of(game, 1)->pose.frame.p.x, 1, 1e-9);
    EXPECT_NEAR(object_of(game, 1)->pose.frame.p.y, 2, 1e-9);
    az_game_destroy(game);
}

TEST(an_echo_that_has_died_stops_nobody_and_leaves_its_key_to_be_taken)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Echo', 'at': [3, 0], 'carries': 2,"
                                  " 'script': 'Fragile', 'lifetime': 0.1},"
                                  "{'objectType': 'Key', 'at': [3, 0]}]}");
    hold(game, (AzVec2){0, 0}, 20);
    walk(game, 0, 3);
    EXPECT_NEAR(place_of(game, 0).x, 3, 1e-6);
    assert_int_equal(use(game), 2);
    expect_valid(game);
    az_game_destroy(game);
}

TEST(an_echo_does_not_carry_a_block_off_the_tile_that_it_fills)
{
    AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'board', 'rows': ['@---', 'e-b-'], 'legend': {"
                             "'e': {'objectType': 'Echo', 'carries': 'box'},"
                             "'b': {'objectType': 'Block', 'name': 'box'}}}]}");
    AzObjectId box = az_stage_find(&game->stage, "box");
    walk(game, 0, 0.3);
    EXPECT_NEAR(place_of(game, box).x, 0.5, 1e-9);
    az_game_destroy(game);
}
