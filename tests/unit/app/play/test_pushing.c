// A pure board, a tile at a time.
#include "support/play_rig.h"

#include "world/tiles.h"

#define LANE "{'spaces': [{'kind': 'board', 'rows': ['@-$------', '--------.']}]}"

static int tile_of_player(const Rig *rig)
{
    return az_tile_at(&rig_game(rig)->level->world, &az_game_player(rig_game(rig))->pose);
}

static int count_pushes(const Rig *rig)
{
    return rig_game(rig)->acts.count;
}

// All within one frame.
static void type_keys(Rig *rig, SDL_Scancode key, int count)
{
    for (int i = 0; i < count; i++) {
        send_key(rig, key, true);
        send_key(rig, key, false);
    }
}

RIG_TEST(each_press_is_one_tile_however_quickly_they_come)
{
    Rig *rig = *state;
    play_map(rig, LANE);
    int start = tile_of_player(rig);
    type_keys(rig, SDL_SCANCODE_D, 4);
    skip_frames(rig, 24);
    assert_int_equal(tile_of_player(rig), start + 4);
    assert_int_equal(count_pushes(rig), 3);
    skip_frames(rig, 30);
    assert_int_equal(tile_of_player(rig), start + 4);
}

RIG_TEST(a_push_is_over_within_a_fifth_of_a_second)
{
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'board', 'rows': ['@$--.']}]}");
    const AzObject *player = az_game_player(rig_game(rig));
    double start = player->pose.frame.p.x;
    type_keys(rig, SDL_SCANCODE_D, 1);
    skip_frames(rig, 6);
    assert_int_equal(count_pushes(rig), 1);
    EXPECT_NEAR(player->pose.frame.p.x, start + 1, 0.02);
}

RIG_TEST(each_tap_of_rewind_is_one_push_and_a_step_may_follow_at_once)
{
    Rig *rig = *state;
    play_map(rig, LANE);
    int start = tile_of_player(rig);
    type_keys(rig, SDL_SCANCODE_D, 5);
    skip_frames(rig, 45);
    type_keys(rig, SDL_SCANCODE_Z, 3);
    type_keys(rig, SDL_SCANCODE_A, 1);
    skip_frames(rig, 15);
    assert_int_equal(count_pushes(rig), 1);
    assert_int_equal(tile_of_player(rig), start + 1);
}

RIG_TEST(a_flick_of_the_stick_or_the_pad_is_one_tile)
{
    Rig *rig = *state;
    play_map(rig, LANE);
    int start = tile_of_player(rig);
    SDL_Joystick *pad = plug_in(rig);
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 3);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 1);
    skip_frames(rig, 30);
    assert_int_equal(tile_of_player(rig), start + 2);
    assert_int_equal(count_pushes(rig), 1);
}

static void click_tile(Rig *rig, AzVec2 from_player)
{
    click_at(rig, az_view_point(&rig_scene(rig)->view, from_player));
    skip_frames(rig, 45);
}

RIG_TEST(a_click_walks_round_a_block_and_a_click_on_one_pushes_it)
{
    Rig *rig = *state;
    play_map(rig, LANE);
    int start = tile_of_player(rig);
    skip_frames(rig, 20);
    click_tile(rig, (AzVec2){3, 0});
    assert_int_equal(tile_of_player(rig), start + 3);
    assert_int_equal(count_pushes(rig), 0);
    click_tile(rig, (AzVec2){-1, 0});
    assert_int_equal(tile_of_player(rig), start + 2);
    assert_int_equal(count_pushes(rig), 1);
}
