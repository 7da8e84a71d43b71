// The player walks, slides along walls and reaches goals, in every kind of space.
#include "support/play.h"

#include "world/walk.h"

#include <string.h>

static void expect_player_at(const AzGame *game, int patch, double x, double y)
{
    const AzPose *pose = &object_of(game, 0)->pose;
    assert_int_equal(pose->patch, patch);
    EXPECT_NEAR(pose->frame.p.x, x, 1e-5);
    EXPECT_NEAR(pose->frame.p.y, y, 1e-5);
}

TEST(the_player_walks_two_units_a_second_along_a_geodesic)
{
    const char *const names[] = {"03-sphere", "04-hyperbolic", "05-lenses", "09-fold"};
    for (int i = 0; i < 10 * AZ_COUNT(names); i++) {
        AzGame *game = az_game_create(load_example(names[i / 10]));
        AzPose expected = object_of(game, 0)->pose;
        AzVec2 direction = az_bearing(37 * i);
        az_walk(&game->level->world, &expected, (AzWalkDesc){direction, 6, AZ_BLOCKS_BODIES});
        hold(game, direction, 360);
        assert_int_equal(object_of(game, 0)->pose.patch, expected.patch);
        EXPECT_FRAME(object_of(game, 0)->pose.frame, expected.frame, 1e-9);
        az_game_destroy(game);
    }
}

TEST(the_player_slides_along_a_wall_over_a_seam_and_rests_in_a_corner)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [2, 2]}, {'rect': [2, 2]}], 'seams': [{'join': "
                             "['0.east', '1.west']}],"
                             "'objects': [{'objectType': 'Player', 'patch': 0, 'at': [0, 0.5]}]}");
    hold(game, (AzVec2){0.6, 0.8}, 180);
    expect_player_at(game, 1, -0.2, 0.85);
    hold(game, (AzVec2){0.6, 0.8}, 240);
    expect_player_at(game, 1, 0.85, 0.85);
    AzFrame resting = object_of(game, 0)->pose.frame;
    hold(game, (AzVec2){0.6, 0.8}, 10);
    EXPECT_FRAME(object_of(game, 0)->pose.frame, resting, 0);
    az_game_destroy(game);
}

TEST(a_body_that_stops_does_not_slide)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [4, 2]}], 'objects': [{'objectType': 'Player', "
                             "'body': 'stop', 'at': [0, 0.05]}]}");
    hold(game, (AzVec2){0.6, 0.8}, 180);
    expect_player_at(game, 0, 0.6, 0.85);
    hold(game, (AzVec2){1, 0}, 30);
    expect_player_at(game, 0, 1.1, 0.85);
    az_game_destroy(game);
}

TEST(a_wall_just_behind_a_link_holds_the_player_on_this_side)
{
    AzGame *game = MAKE_GAME("{'patches': [{'rect': [2, 2]}, {'rect': [0.05, 2]}],"
                             "'seams': [{'join': ['0.east', '1.west'], 'mirror': true}], "
                             "'objects': [{'objectType': 'Player', 'patch': 0}]}");
    hold(game, (AzVec2){1, 0}, 120);
    expect_player_at(game, 0, 0.9, 0);
    az_game_destroy(game);
}

TEST(the_player_keeps_a_radius_from_a_curved_wall_and_slides_smoothly)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        double k = 0.3 * sign;
        AzGame *game =
            MAKE_GAME("{'patches': [{'curvature': %g, 'regular': {'sides': 8, 'radius': 2.5},"
                      "'walls': [{'from': [-2, 0], 'to': [2, 0], 'glass': true}]}],"
                      "'objects': [{'objectType': 'Player', 'at': [-1, -0.3]}]}",
                      k);
        hold(game, az_bearing(55), 40);
        for (int tick = 0; tick < 120; tick++) {
            hold(game, az_bearing(55), 1);
            EXPECT_NEAR(az_arc_sine(k, object_of(game, 0)->pose.frame.p.y), -0.15, 1e-5);
            EXPECT_NEAR(az_length2(object_of(game, 0)->moved), 0.0095, 0.002);
        }
        az_game_destroy(game);
    }
}

TEST(a_goal_is_touched_across_a_seam_but_not_through_a_wall_or_by_coordinates)
{
    const char *const walls[] = {"", "{'from': [-0.95, -1], 'to': [-0.95, 1]}",
                                 "{'from': [-0.95, -1], 'to': [-0.95, 1], 'glass': true}"};
    for (int i = 0; i < AZ_COUNT(walls); i++) {
        AzGame *game =
            MAKE_GAME("{'patches': [{'rect': [2, 2]}, {'rect': [2, 2], 'walls': [%s]}], 'seams': "
                      "[{'join': ['0.east', '1.west']}],"
                      "'objects': [{'objectType': 'Player', 'patch': 0, 'at': [-0.8, 0]},"
                      "{'objectType': 'Goal', 'patch': 1, 'at': [-0.8, 0]}]}",
                      walls[i]);
        hold(game, (AzVec2){1, 0}, 92);
        assert_false(game->stage.state.won);
        hold(game, (AzVec2){1, 0}, 1);
        assert_int_equal(game->stage.state.won, i == 0);
        hold(game, (AzVec2){1, 0}, 60);
        assert_int_equal(game->stage.state.won, i == 0);
        az_game_destroy(game);
    }
}

TEST(the_player_passes_a_narrow_gap_only_after_shrinking)
{
    AzGame *game = az_game_create(load_example("08-resize"));
    hold(game, (AzVec2){0, 1}, 240);
    assert_false(game->stage.state.won);
    hold(game, (AzVec2){0, -1}, 29);
    hold(game, (AzVec2){-1, 0}, 320);
    EXPECT_NEAR(object_of(game, 0)->pose.size, 0.6, 1e-12);
    hold(game, (AzVec2){0, 1}, 240);
    assert_true(game->stage.state.won);
    az_game_destroy(game);
}

TEST(a_body_cannot_shrink_past_the_limit)
{
    AzGame *game = MAKE_GAME("{'patches': [{'polygon': [[-1, -2], [1, -1], [1, 1], [-1, 2]]}],"
                             "'seams': [{'join': ['0.1', '0.3'], 'resize': true}], 'objects': "
                             "[{'objectType': 'Player'}]}");
    hold(game, (AzVec2){-1, 0}, 20000);
    EXPECT_NEAR(object_of(game, 0)->pose.size, 1.0 / 64, 1e-15);
    expect_player_at(game, 0, -1 + 0.15 / 64, 0);
    az_game_destroy(game);
}

TEST(drawing_between_ticks_goes_back_over_a_seam)
{
    AzGame *game = MAKE_GAME(
        "{'patches': [{'rect': [2, 2]}], 'seams': [{'join': ['0.east', '0.west'], 'mirror': true}],"
        "'objects': [{'objectType': 'Player', 'at': [0.995, 0.3]}]}");
    AzPose before = object_of(game, 0)->pose;
    hold(game, (AzVec2){0.8, 0.6}, 1);
    EXPECT_FRAME(az_game_pose(game, 0, 1).frame, before.frame, 1e-14);
    EXPECT_FRAME(az_game_pose(game, 0, 0).frame, object_of(game, 0)->pose.frame, 0);
    az_game_destroy(game);
}
