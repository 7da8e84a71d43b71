// Sieves.
#include "support/keys.h"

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

TEST(a_key_that_is_dropped_by_a_sieve_does_not_fill_a_socket_behind_it)
{
    AzGame *game = MAKE_GAME(
        "{'patches': [{'rect': [8, 8], 'walls': [{'from': [1, -4], 'to': [1, 4], 'blocks': "
        "['key']}]}], 'objects': [" PLAYER
        "{'objectType': 'Key'}, {'objectType': 'Socket', 'at': [1.05, 0]}]}");
    use(game);
    walk(game, 0, 2);
    assert_int_equal(use(game), AZ_NONE);
    assert_false(object_of(game, 2)->on);
    az_game_destroy(game);
}
