// Links to the past.
#include "support/keys.h"

#include "objects/registry.h"
#include "objects/types/past.h"

TEST(an_earlier_self_repeats_a_life_and_then_is_gone)
{
    AzGame *game =
        MAKE_GAME("{'patches': [{'name': 'r', 'rect': [4, 2]}], 'seams': [{'join': ['r.east', "
                  "'r.west'], 'past': true}], 'objects': [{'objectType': 'Player'}, {'objectType': "
                  "'Switch', 'at': [1, 0], 'trigger': 'step'}, {'objectType': 'Key'}]}");
    hold(game, (AzVec2){-1, 0}, 240);
    assert_false(az_past_is_reached(&game->stage));
    az_game_restart(game);
    press(game, AZ_PRESS_USE);
    hold(game, (AzVec2){1, 0}, 122);
    assert_true(az_past_is_reached(&game->stage));
    assert_false(object_of(game, 1)->on);
    assert_int_equal(az_stage_objects_of(&game->stage, &az_key_type)->count, 2);
    EXPECT_NEAR(object_of(game, 0)->pose.frame.p.x, -2, 0.05);
    hold(game, (AzVec2){0, 1}, 60);
    assert_true(object_of(game, 1)->on);
    assert_int_equal(object_of(game, az_past_earlier_self(&game->stage))->load, 2);
    hold(game, (AzVec2){0, 0}, 70);
    assert_int_equal(az_past_earlier_self(&game->stage), AZ_NONE);
    assert_int_equal(az_stage_objects_of(&game->stage, &az_key_type)->count, 1);
    az_game_rewind(game, 200);
    assert_false(az_past_is_reached(&game->stage));
    assert_int_equal(game->stage.state.objects.count, 3);
    az_game_destroy(game);
}

// The first time, "use" finds nothing at (1, 0). Then the player leaves a key there.
TEST(an_earlier_self_leaves_behind_a_key_that_it_did_not_have_the_first_time)
{
    AzGame *game = MAKE_GAME(
        "{'patches': [{'name': 'r', 'rect': [4, 2]}], 'seams': [{'join': ['r.east', 'r.west'], "
        "'past': true}], 'objects': [" PLAYER
        "{'objectType': 'Key', 'at': [-1.5, 0], 'cord': 9}]}");
    hold(game, (AzVec2){0, 0}, 240);
    walk_to(game, 1, 0);
    assert_int_equal(use(game), AZ_NONE);
    walk(game, 0, 1.1);
    assert_true(az_past_is_reached(&game->stage));

    assert_int_equal(use(game), 1);
    walk_to(game, 1, 0);
    use(game);
    hold(game, (AzVec2){0, 0}, 150);
    assert_int_equal(object_of(game, az_past_earlier_self(&game->stage))->load, 1);
    hold(game, (AzVec2){0, 0}, 60);
    assert_int_equal(az_past_earlier_self(&game->stage), AZ_NONE);
    assert_true(object_of(game, 1)->exists);
    walk_to(game, 1.8, 0);
    assert_int_equal(use(game), 1);
    az_game_destroy(game);
}
