// Switches.
#include "support/play.h"

TEST(a_counter_advances_at_each_link_and_a_pad_may_work_another_switch)
{
    AzGame *game =
        MAKE_GAME("{'spaces': [{'kind': 'torus', 'size': [2, 2]}], 'objects': [{'objectType': "
                  "'Player'}, {'objectType': 'Switch', 'trigger': 'cross', 'states': 9, 'at': [0, "
                  "0.8]}, {'objectType': 'Switch', 'states': 9, 'at': [0.5, 0.8]}, {'objectType': "
                  "'Switch', 'trigger': 'step', 'states': 9, 'works': 2, 'at': [0.6, 0]}]}");
    hold(game, (AzVec2){1, 0}, 330);
    for (int id = 1; id <= 3; id++) {
        assert_int_equal(object_of(game, id)->state, 3);
    }
    az_game_destroy(game);
}

TEST(a_switch_starts_in_the_state_of_the_one_that_it_works_even_if_that_comes_later)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [8, 8]}], 'objects': [{'objectType': 'Player'},"
                             "{'objectType': 'Switch', 'works': 2, 'at': [1, 0]},"
                             "{'objectType': 'Switch', 'state': 1, 'at': [2, 0]}]}");
    assert_true(object_of(game, 1)->on);
    unsigned sounds = game->stage.sounds.count;
    press(game, 0);
    assert_int_equal(game->stage.sounds.count, sounds);
    az_game_destroy(game);
}
