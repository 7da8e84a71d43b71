// A type written for the first release still compiles and behaves: see 1/bumper.c.
#include "support/play.h"

#include "objects/draw.h"

enum {
    BALL = 1,
    BUMPER = 2
};

static int count_plain_dots(const AzGui *gui)
{
    int count = 0;
    AZ_EACH (const AzDot, dot, gui->dots) {
        count += !dot->textured;
    }
    return count;
}

TEST(the_first_bumper_speeds_a_ball_up_lights_its_pip_and_rewinds)
{
    AzGame *game = az_game_create(load_map(SOURCE_FOLDER "/tests/formats/1/bumper.json"));
    AzGui gui = {0};
    hold(game, (AzVec2){0, 0}, 60);
    uint64_t before = az_state_hash(&game->stage.state);
    az_stage_draw(&game->stage, &gui);
    assert_int_equal(count_plain_dots(&gui), 2); // An unlit pip has a hole.
    assert_false(object_of(game, BUMPER)->on || game->stage.state.won);

    hold(game, (AzVec2){0, 0}, 12);
    az_stage_draw(&game->stage, &gui);
    EXPECT_NEAR(object_of(game, BALL)->velocity.x, -8, 1e-12);
    assert_true(object_of(game, BUMPER)->on && game->stage.state.won);
    assert_int_equal(count_plain_dots(&gui), 1);

    az_game_rewind(game, 12);
    assert_true(az_state_hash(&game->stage.state) == before);
    az_gui_release(&gui);
    az_game_destroy(game);
}

TEST(its_key_has_its_default_and_its_range)
{
    AzLevel *level = make_map("{'patches': [{'rect': [4, 4]}], 'objects': ["
                              "{'objectType': 'Player', 'patch': 0},"
                              "{'objectType': 'Bumper', 'patch': 0, 'at': [1, 0]}]}");
    EXPECT_NEAR(level->objects.items[1].memory[0][0], 5, 0);
    az_level_destroy(level);

    AzText faults = {0};
    assert_null(try_map("{'patches': [{'rect': [4, 4]}], 'objects': ["
                        "{'objectType': 'Player', 'patch': 0},"
                        "{'objectType': 'Bumper', 'patch': 0, 'at': [1, 0], 'speed': 101}]}",
                        &faults));
    EXPECT_CONTAINS(faults.items, "100");
    free(faults.items);
}
