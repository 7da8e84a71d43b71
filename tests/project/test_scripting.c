// The Spring of docs/scripting.md, compiled from that page, does what the page says.
#include "support/play.h"

#include "objects/draw.h"
#include "objects/legend.h"

enum {
    BALL = 1,
    SPRING = 2
};

TEST(the_spring_throws_a_ball_with_its_own_sound_look_and_legend)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [20, 4]}], 'objects': ["
                             "{'objectType': 'Player', 'at': [0, -1]},"
                             "{'objectType': 'Ball', 'velocity': [1, 0]},"
                             "{'objectType': 'Spring', 'at': [1, 0], 'speed': 8, 'shots': 1}]}");
    AzLegend legend = {0};
    az_level_legend(game->level, &legend);
    assert_int_equal(legend.count, 2);
    assert_string_equal(legend.items[0], "ball");
    assert_string_equal(legend.items[1], "spring");

    AzGui gui = {0};
    az_stage_draw(&game->stage, &gui);
    assert_int_equal(gui.dots.count, 1); // One lit pip.
    hold(game, (AzVec2){0, 0}, 72);
    EXPECT_NEAR(object_of(game, BALL)->velocity.x, -8, 1e-12);
    assert_true(object_of(game, SPRING)->on);
    EXPECT_NEAR(game->stage.sounds.recent[0]->notes[0].ratio, 2, 0);
    az_stage_draw(&game->stage, &gui);
    assert_int_equal(gui.dots.count, 2); // An unlit one has a hole.

    az_game_rewind(game, 20);
    assert_false(object_of(game, SPRING)->on);
    AZ_RELEASE(legend);
    az_gui_release(&gui);
    az_game_destroy(game);
}
