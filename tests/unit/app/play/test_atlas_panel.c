#include "support/play_rig.h"

#define TORUS(keys)                                                                                \
    "{" keys "'spaces': [{'kind': 'torus', 'size': [5, 4]}],"                                      \
    " 'objects': [{'objectType': 'Player'}, {'objectType': 'Goal', 'at': [1.5, 0]}]}"

#define WITHHELD "This level keeps its atlas until you have solved it."

static bool is_large(const Rig *rig, const char *label)
{
    return place_of_label(rig, label).height > 0.8 * rig->target.height;
}

RIG_TEST(a_wide_window_keeps_what_the_setting_says_beside_the_disc)
{
    Rig *rig = *state;
    widen_window(rig);
    play_map(rig, TORUS(""));
    const AzView *view = &rig_scene(rig)->view;
    assert_true(place_of_label(rig, "atlas").x > view->centre.x + view->disc);
    rig->app.settings.beside = AZ_BESIDE_MODEL;
    run_frames(rig, 1);
    assert_false(is_large(rig, "model"));
    rig->app.settings.beside = AZ_BESIDE_NOTHING;
    run_frames(rig, 1);
    assert_false(shows_label(rig, "atlas") || shows_label(rig, "model"));
}

RIG_TEST(one_key_shows_it_and_the_keys_then_move_it_and_not_the_player)
{
    Rig *rig = *state;
    rig->app.settings.reduced_motion = true;
    play_map(rig, TORUS(""));
    tap_key(rig, SDL_SCANCODE_M);
    uint64_t game = hash_of_game(rig);
    assert_true(is_large(rig, "atlas"));
    tap_key(rig, SDL_SCANCODE_E);
    AzRect area = place_of_label(rig, "model");
    uint64_t picture = hash_of_picture(rig, area);
    hold_key(rig, SDL_SCANCODE_D, 5);
    assert_int_not_equal(hash_of_picture(rig, area), picture);
    assert_int_equal(hash_of_game(rig), game);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_TITLE(rig, "map.json - Azimuth");
    assert_false(shows_label(rig, "model"));
    EXPECT_NEAR(az_game_player(rig_game(rig))->pose.frame.p.x, 0, 0);
}

RIG_TEST(a_pad_zooms_in_steps_and_comes_back_to_the_whole)
{
    Rig *rig = *state;
    rig->app.settings.reduced_motion = true;
    play_map(rig, TORUS(""));
    SDL_Joystick *pad = plug_in(rig);
    push(rig, pad, SDL_CONTROLLER_BUTTON_B, 1);
    AzRect area = place_of_label(rig, "atlas");
    uint64_t whole = hash_of_picture(rig, area);
    push(rig, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 2);
    assert_true(shows_label(rig, "Show it all"));
    assert_int_not_equal(hash_of_picture(rig, area), whole);
    push(rig, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
    assert_int_equal(hash_of_picture(rig, area), whole);
}

RIG_TEST(a_click_on_the_small_one_enlarges_it_and_walks_nowhere)
{
    Rig *rig = *state;
    widen_window(rig);
    play_map(rig, TORUS(""));
    click_label(rig, "atlas");
    assert_true(is_large(rig, "atlas"));
    click_label(rig, "Fold it up");
    assert_true(is_large(rig, "model"));
    click_label(rig, "Close");
    assert_false(is_large(rig, "atlas"));
    EXPECT_NEAR(az_game_player(rig_game(rig))->pose.frame.p.x, 0, 0);
}

RIG_TEST(a_win_folds_the_world_up_and_a_rewind_gives_the_disc_back)
{
    Rig *rig = *state;
    play_map(rig, TORUS(""));
    hold_key(rig, SDL_SCANCODE_D, 25);
    EXPECT_TITLE(rig, "map.json (solved) - Azimuth");
    assert_false(shows_label(rig, "model"));
    skip_frames(rig, 45);
    assert_true(is_large(rig, "model"));
    assert_true(shows_label(rig, "Solved"));
    click_label(rig, "View");
    skip_frames(rig, 60);
    assert_false(shows_label(rig, "model"));
    EXPECT_NEAR(rig_scene(rig)->view.closed, 0, 0);
    tap_key(rig, SDL_SCANCODE_M);
    assert_true(is_large(rig, "model"));
    hold_key(rig, SDL_SCANCODE_Z, 10);
    assert_false(shows_label(rig, "model"));
}

RIG_TEST(a_withheld_atlas_shows_only_once_the_level_has_been_won)
{
    Rig *rig = *state;
    widen_window(rig);
    play_map(rig, TORUS("'withholdAtlas': true, "));
    click_label(rig, WITHHELD);
    tap_key(rig, SDL_SCANCODE_M);
    assert_false(shows_label(rig, "atlas") || shows_label(rig, "Atlas"));
    hold_key(rig, SDL_SCANCODE_D, 90);
    assert_true(is_large(rig, "model"));
    tap_key(rig, SDL_SCANCODE_R);
    tap_key(rig, SDL_SCANCODE_F5);
    assert_false(is_large(rig, "atlas"));
}
