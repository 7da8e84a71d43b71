// Cords. tests/levels/test_cords.c holds their laws under random play.
#include "support/keys.h"

#include "objects/registry.h"
#include "objects/types/cord.h"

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
        for (int i = AZ_SPOOL; i < count - 1; i++) {
            const AzPose *next = i + 2 < count ? &knots[i + 1].pose : &object_of(game, id)->pose;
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

TEST(a_key_that_is_taken_beyond_its_cord_does_not_yank_and_gains_no_more_by_it)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Key', 'cord': 2}]}");
    use(game);
    walk_to(game, 2, 0);
    use(game);
    walk_to(game, 2.4, 0);
    assert_int_equal(use(game), 1);
    EXPECT_NEAR(place_of(game, 0).x, 2.4, 1e-9);
    use(game);
    walk_to(game, 2.8, 0);
    assert_int_equal(use(game), AZ_NONE);
    az_game_destroy(game);
}

TEST(swinging_on_the_end_of_a_cord_draws_no_more_out)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Key', 'cord': 2}]}");
    use(game);
    for (int tick = 0; tick < 2000; tick++) {
        hold(game, az_bearing(tick % 20 < 10 ? 80 : -80), 1);
        EXPECT_AT_MOST(az_length2(object_of(game, 0)->moved), 2 * AZ_TICK_SECONDS + 1e-9);
        AzCord cord = az_cord_of(&game->stage, 1);
        EXPECT_AT_MOST(az_cord_length(cord, cord.count - 1), 2 + 1e-3);
    }
    EXPECT_NEAR(az_cord_left(&game->stage, 1), 0, 1e-3);
    az_game_destroy(game);
}

// The room's south wall is at y = -4, so a player who hugs it is at y = -3.85.
#define HUGGER                                                                                     \
    "{'patches': [{'rect': [8, 8]}], 'objects': [{'objectType': 'Player', 'at': [-1, -3.85]},"     \
    "{'objectType': 'Key', 'cord': 20, 'at': [-1, -3.85]},"

// Goes east along the wall, with the key if it can, and otherwise drops it and takes it from ahead.
static void sneak_east(AzGame *game)
{
    for (int i = 0; i < 4; i++) {
        walk(game, 0, 1);
        use(game);
        walk(game, 0, 0.3);
        use(game);
    }
}

TEST(a_cord_passes_behind_a_spool_only_if_that_stands_clear_of_the_wall)
{
    for (int i = 1; i <= 8; i++) {
        double gap = 0.05 * i - 0.01;
        AzGame *game =
            MAKE_GAME(HUGGER "{'objectType': 'Key', 'cord': 20, 'at': [0, %g]}]}", gap - 4);
        use(game);
        walk_to(game, -0.5, -3.85);
        // The other key is led away first, so that only its spool is left.
        use(game);
        walk_to(game, 0, -3.7);
        assert_int_equal(use(game), 2);
        walk_to(game, 0, -2);
        use(game);
        walk_to(game, -0.5, -3.85);
        assert_int_equal(use(game), 1);
        sneak_east(game);
        if ((place_of(game, 1).x > 0.2) != (gap > 0.3)) {
            fail_msg("with the spool %g from the wall, the key got to %g", gap,
                     place_of(game, 1).x);
        }
        az_game_destroy(game);
    }
}

#define BESIDE_THE_WALL                                                                            \
    HUGGER "{'objectType': 'Key', 'cord': 20, 'at': [0, -2], 'tag': 'red'},"                       \
           "{'objectType': 'Socket', 'at': [0, -3.72], 'tag': 'red'}]}"

TEST(no_cord_gets_behind_a_filled_socket_that_stands_against_a_wall)
{
    AzGame *game = MAKE_GAME(BESIDE_THE_WALL);
    walk_to(game, 0, -2);
    use(game);
    walk_to(game, 0, -3.4);
    use(game);
    assert_true(object_of(game, 3)->on);
    walk_to(game, -1, -3.85);
    assert_int_equal(use(game), 1);
    walk(game, 0, 2);
    EXPECT_NEAR(place_of(game, 1).x, -0.09, 1e-3);
    az_game_destroy(game);
}

TEST(a_socket_against_a_wall_takes_no_corded_key_while_a_cord_is_behind_it)
{
    AzGame *game = MAKE_GAME(BESIDE_THE_WALL);
    use(game);
    walk_to(game, 2, -3.85);
    use(game);
    walk_to(game, 0, -2);
    assert_int_equal(use(game), 2);
    walk_to(game, 0, -3.72);
    assert_int_equal(use(game), AZ_NONE);
    assert_false(object_of(game, 3)->on);
    az_game_destroy(game);
}

TEST(a_key_is_taken_out_of_a_socket_in_a_wall_but_not_led_on_through_it)
{
    for (int i = -5; i <= 5; i++) {
        AzGame *game = MAKE_GAME(HUGGER "{'objectType': 'Socket', 'at': [0, -3.99]}]}");
        use(game);
        walk_to(game, -0.45, -3.85);
        use(game);
        assert_true(object_of(game, 2)->on);
        walk_to(game, 0.1 * i, -3.85);
        if (use(game) == AZ_NONE) {
            assert_true(i > 1);
        } else {
            AzCord cord = az_cord_of(&game->stage, 1);
            for (int knot = AZ_SPOOL; knot < cord.count; knot++) {
                EXPECT_NEAR(cord.items[knot].pose.frame.p.y, -3.85, 0.04);
            }
        }
        az_game_destroy(game);
    }
}

TEST(a_key_is_taken_through_a_slit_but_not_round_a_corner)
{
    const char *const other_sides[] = {"", ", {'from': [0.2, 0.05], 'to': [0.2, 4]}"};
    for (int slit = 0; slit < 2; slit++) {
        AzGame *game = MAKE_GAME(
            "{'patches': [{'rect': [8, 8], 'walls': [{'from': [0.2, -4], 'to': [0.2, -0.05]}%s]}],"
            "'objects': [" PLAYER "{'objectType': 'Key', 'cord': 5, 'at': [0.45, 0]}]}",
            other_sides[slit]);
        assert_int_equal(use(game), slit ? 1 : AZ_NONE);
        az_game_destroy(game);
    }
}
