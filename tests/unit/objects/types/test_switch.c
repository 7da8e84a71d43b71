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
