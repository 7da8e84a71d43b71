// Sockets.
#include "support/keys.h"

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

TEST(a_key_that_starts_in_a_socket_counts_from_the_first_moment)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Socket', 'name': 's', 'at': [1, 0], 'hand': -1},"
                                  "{'objectType': 'Key', 'at': [1, 0], 'hand': -1},"
                                  "{'objectType': 'Goal', 'at': [1, 1], 'when': {'all': ['s']}}]}");
    assert_true(object_of(game, 1)->on);
    assert_true(object_of(game, 3)->on);
    az_game_destroy(game);
}

TEST(a_key_that_is_refused_for_a_cord_does_not_count_when_it_is_dropped_nearby)
{
    AzGame *game = MAKE_GAME(ROOM "{'objectType': 'Key', 'cord': 9, 'tag': 'red'},"
                                  "{'objectType': 'Key', 'cord': 9, 'at': [1, -1]},"
                                  "{'objectType': 'Socket', 'at': [1, 0.05]}]}");
    use(game);
    walk_to(game, 3, 0);
    use(game);
    walk_to(game, 1, -1);
    assert_int_equal(use(game), 2);
    walk_to(game, 1, 0);
    assert_int_equal(use(game), AZ_NONE);
    EXPECT_NEAR(place_of(game, 2).y, -0.09, 1e-3);
    assert_false(object_of(game, 3)->on);

    walk_to(game, 3, 0);
    assert_int_equal(use(game), 1);
    walk_to(game, 0, 0);
    assert_true(object_of(game, 3)->on);
    az_game_destroy(game);
}
