// Hazards.
#include "support/play.h"

#define STRIP                                                                                      \
    "{'spaces': [{'kind': 'mobius', 'size': [4, 3]}], 'objects': [{'objectType': 'Player'},"       \
    "{'objectType': 'Goal', 'at': [-0.8, 0]}, %s]}"

TEST(only_a_touch_of_something_armed_ends_the_attempt)
{
    const struct {
        const char *objects;
        bool lost;
    } table[] = {
        {"{'objectType': 'Hazard', 'at': [-1.9, 0]}", true},
        {"{'objectType': 'Hazard', 'at': [1, 0.46]}", false},
        {"{'objectType': 'Hazard', 'at': [1, 0], 'armed': {'all': [3]}},"
         "{'objectType': 'Switch', 'at': [0, 1]}",
         false},
        {"{'objectType': 'Decal', 'at': [1, 0], 'script': 'Harm'}", true},
        {"{'objectType': 'Decal', 'shape': 'segment', 'from': [1, -1], 'to': [1, 1], 'script': "
         "'Harm'}",
         true},
        {"{'objectType': 'Turret', 'at': [-1.9, 0], 'angle': 180, 'harmful': true}", true},
        {"{'objectType': 'Hazard', 'at': [1, 1]}, {'objectType': 'Echo', 'at': [0, 1]}", false},
    };
    for (int i = 0; i < AZ_COUNT(table); i++) {
        AzGame *game = MAKE_GAME(STRIP, table[i].objects);
        hold(game, (AzVec2){1, 0}, 240);
        if (game->stage.state.lost != table[i].lost || game->stage.state.won == table[i].lost) {
            fail_msg("%s ends wrongly", table[i].objects);
        }
        expect_valid(game);
        az_game_destroy(game);
    }
}

TEST(nothing_moves_after_a_loss_and_undo_goes_back_to_before_it)
{
    AzGame *game = MAKE_GAME(STRIP, "{'objectType': 'Hazard', 'at': [-1.5, 0]}");
    hold(game, (AzVec2){1, 0}, 130);
    uint64_t key = az_state_position_key(&game->stage.state);
    hold(game, (AzVec2){-1, 0}, 100);
    assert_true(game->stage.state.lost);
    assert_int_equal(az_state_position_key(&game->stage.state), key);

    assert_true(az_game_undo(game));
    assert_false(game->stage.state.lost);
    assert_in_range(game->stage.state.tick, 30, 35);
    hold(game, (AzVec2){-1, 0}, 100);
    assert_true(game->stage.state.won);
    az_game_destroy(game);
}
