// Keys, sockets, sieves, cords and echoes.
#include "support/play.h"

#include "objects/registry.h"
#include "objects/types/cord.h"

#define PLAYER "{'objectType': 'Player'}, "
#define ROOM "{'patches': [{'rect': [8, 8]}], 'objects': [" PLAYER

static AzVec2 place_of(const AzGame *game, int id)
{
    return az_xy(object_of(game, id)->pose.frame.p);
}

static double bearing_of(const AzGame *game, int id)
{
    AzVec3 v1 = object_of(game, id)->pose.frame.v1;
    return atan2(v1.y, v1.x) * 180 / AZ_PI;
}

static void walk(AzGame *game, double degrees, double distance)
{
    hold(game, az_bearing(degrees), (int)lround(60 * distance));
}

TEST(a_key_taken_across_any_link_is_carried_to_the_player_without_turning)
{
    int taken = 0;
    for (int seed = 0; seed < cases(300); seed++) {
        AzLevel *level = random_map((uint64_t)seed, (RandomMapDesc){.resizing = seed % 2});
        Random random = {(uint64_t)seed};
        AzPose *player = &level->objects.items[0].pose;
        az_walk_by(&level->world, player, az_scale2(random_direction(&random), 1.1),
                   AZ_BLOCKS_BODIES);
        AzObject key = az_object_make(&az_key_type);
        AzTurn turn = {random_direction(&random), seed % 3 == 0};
        key.pose = *player;
        az_walk_by(&level->world, &key.pose, az_scale2(random_direction(&random), 0.3),
                   AZ_BLOCKS_BODIES);
        key.pose.frame = az_frame_orient(key.pose.frame, turn);
        AZ_PUSH(level->objects, key);
        AzGame *game = az_game_create(level);
        int id = level->objects.count - 1;
        bool one_way = az_stage_survey(&game->stage, (AzProbe){*player, 0, 0.31, 0})->count == 1;
        press(game, AZ_PRESS_USE);
        if (one_way && object_of(game, 0)->load == id) {
            EXPECT_FRAME(object_of(game, id)->pose.frame,
                         az_frame_orient(object_of(game, 0)->pose.frame, turn), 0.03);
            taken++;
        }
        az_game_destroy(game);
    }
    assert_true(taken > cases(150));
}

TEST(a_key_comes_back_from_an_octant_turned_by_its_area)
{
    AzGame *game = MAKE_GAME("{'spaces': [{'kind': 'sphere', 'radius': %.15f}], 'objects': [" PLAYER
                             "{'objectType': 'Key'}]}",
                             4 / AZ_PI);
    press(game, AZ_PRESS_USE);
    walk(game, 0, 2);
    walk(game, 90, 2);
    walk(game, 180, 2);
    EXPECT_NEAR(az_length2(place_of(game, 1)), 0, 1e-9);
    EXPECT_NEAR(bearing_of(game, 1), 90, 1e-6);
    az_game_destroy(game);
}

TEST(a_socket_wants_the_tag_the_hand_the_direction_and_the_size)
{
    const char *const sockets[] = {"'angle': 19",
                                   "'angle': 21",
                                   "'hand': -1",
                                   "'tag': 'red'",
                                   "'hand': null",
                                   "'angle': 170, 'tolerance': null",
                                   "'hand': -1, 'tolerance': null",
                                   "'keySize': 2"};
    const bool on[] = {true, false, false, false, true, true, false, false};
    for (int i = 0; i < AZ_COUNT(sockets); i++) {
        AzGame *game = MAKE_GAME(
            ROOM
            "{'objectType': 'Key', 'at': [0, 0.3]}, {'objectType': 'Socket', 'at': [1, 0.3], %s}]}",
            sockets[i]);
        press(game, AZ_PRESS_USE);
        walk(game, 0, 1);
        assert_false(object_of(game, 2)->on);
        press(game, AZ_PRESS_USE);
        hold(game, (AzVec2){0, 0}, 1);
        assert_int_equal(object_of(game, 2)->on, on[i]);
        EXPECT_NEAR(place_of(game, 1).y, 0.3, 1e-3);
        EXPECT_NEAR(bearing_of(game, 1), 0, 1e-9);
        az_game_destroy(game);
    }
}

TEST(a_sieve_stops_only_a_carrier_and_no_key_is_taken_through_it)
{
    AzGame *game =
        MAKE_GAME("{'patches': [{'rect': [8, 8], 'walls': [{'from': [1, -4], 'to': [1, 4], "
                  "'blocks': ['key']}]}], 'objects': [" PLAYER "{'objectType': 'Key'}]}");
    press(game, AZ_PRESS_USE);
    walk(game, 0, 2);
    EXPECT_NEAR(place_of(game, 0).x, 0.85, 1e-5);
    press(game, AZ_PRESS_USE);
    for (int tick = 0; tick < 60; tick++) {
        hold(game, (AzVec2){1, 0}, 1);
        press(game, AZ_PRESS_USE);
        assert_int_equal(object_of(game, 0)->load, AZ_NONE);
    }
    EXPECT_NEAR(place_of(game, 0).x, 1.85, 1e-5);
    az_game_destroy(game);
}

TEST(a_cord_runs_out_and_reels_in_again)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Key', 'cord': 3}]}");
    press(game, AZ_PRESS_USE);
    walk(game, 0, 3.5);
    EXPECT_NEAR(place_of(game, 0).x, 3, 1e-3);
    EXPECT_NEAR(az_cord_left(&game->stage, 1), 0, 1e-3);
    walk(game, 175, 3);
    EXPECT_AT_MOST(0.85, az_cord_left(&game->stage, 1));
    walk(game, 180, 3.5);
    EXPECT_AT_MOST(place_of(game, 0).x, -2.8);
    az_game_destroy(game);
}

TEST(a_corded_key_crosses_no_cord_but_an_empty_hand_steps_over)
{
    AzGame *game = MAKE_GAME(
        ROOM
        "{'objectType': 'Key', 'cord': 30}, {'objectType': 'Key', 'cord': 30, 'at': [0.5, -1]}]}");
    press(game, AZ_PRESS_USE);
    walk(game, 0, 3);
    walk(game, 90, 1.5);
    walk(game, 180, 1.5);
    walk(game, 270, 3);
    EXPECT_NEAR(place_of(game, 0).y, 0.09, 0.01);
    press(game, AZ_PRESS_USE);
    walk(game, 270, 0.4);
    press(game, AZ_PRESS_USE);
    assert_int_equal(object_of(game, 0)->load, AZ_NONE);
    walk(game, 215, 1.2);
    press(game, AZ_PRESS_USE);
    assert_int_equal(object_of(game, 0)->load, 2);
    walk(game, 90, 3);
    EXPECT_AT_MOST(place_of(game, 0).y, 0);
    az_game_destroy(game);
}

TEST(in_any_world_a_cord_leads_from_its_spool_to_its_key)
{
    for (int seed = 0; seed < cases(40); seed++) {
        AzLevel *level = any_random_map(seed);
        AzObject key = az_object_make(&az_key_type);
        key.pose = level->objects.items[0].pose;
        set_param(&key, "cord", 6);
        AZ_PUSH(level->objects, key);
        AzGame *game = az_game_create(level);
        int id = level->objects.count - 1;
        press(game, AZ_PRESS_USE);
        Random random = {(uint64_t)seed};
        AzInput input = {.move = {1, 0}};
        for (int tick = 0; tick < 1200; tick++) {
            input = wander(&random, input);
            hold(game, input.move, 1);
            expect_clear_of_walls(game, 0);
        }
        const AzKnot *knots = az_cord_of(&game->stage, id).items;
        int count = az_cord_of(&game->stage, id).count;
        double length = 0;
        for (int i = 0; i < count; i++) {
            const AzPose *next = i + 1 < count ? &knots[i + 1].pose : &object_of(game, id)->pose;
            AzPose end = knots[i].pose;
            // Beyond a lens a leg's aim is only close to right.
            if (az_walk_by(&level->world, &end, knots[i].leg, 0).crossings == 0 &&
                end.patch == next->patch) {
                EXPECT_FRAME(end.frame, next->frame, 1e-4);
            }
            length += az_length2(knots[i].leg);
        }
        EXPECT_AT_MOST(length, 6.2);
        az_game_destroy(game);
    }
}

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
