// The timeline, markers, loops, seeing farther and the inspector, as the player works them.
#include "support/play_rig.h"

static double player_x(const Rig *rig)
{
    return az_game_player(rig_game(rig))->pose.frame.p.x;
}

RIG_TEST(the_timeline_goes_back_and_either_stays_or_gives_the_present_back)
{
    Rig *rig = *state;
    play_open_floor(rig);
    hold_key(rig, SDL_SCANCODE_D, 30);
    skip_frames(rig, 10);
    double now = player_x(rig);
    tap_key(rig, SDL_SCANCODE_T);
    hold_key(rig, SDL_SCANCODE_A, 20);
    assert_true(player_x(rig) < now - 0.5);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_NEAR(player_x(rig), now, 0);

    SDL_Joystick *pad = plug_in(rig);
    push(rig, pad, SDL_CONTROLLER_BUTTON_RIGHTSTICK, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    EXPECT_NEAR(player_x(rig), 0, 0);
    assert_int_equal(az_game_player(rig_game(rig))->load, AZ_NONE); // "Stay" took nothing.
}

RIG_TEST(the_mouse_drags_round_the_timelines_ring)
{
    Rig *rig = *state;
    play_open_floor(rig);
    hold_key(rig, SDL_SCANCODE_D, 60);
    click_label(rig, "Timeline");
    double now = player_x(rig);
    const AzView *view = &rig_scene(rig)->view;
    click_at(rig, (AzVec2){view->centre.x, view->centre.y - view->disc});
    EXPECT_NEAR(player_x(rig), now / 2, 0.3);
    click_label(rig, "Back to now");
    EXPECT_NEAR(player_x(rig), now, 0.1);
}

RIG_TEST(a_lap_of_a_mobius_strip_is_told_as_a_mirroring)
{
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'mobius', 'size': [3, 3]}],"
                  " 'objects': [{'objectType': 'Player'}]}");
    hold_key(rig, SDL_SCANCODE_D, 30);
    assert_false(shows_label(rig, "That loop mirrored you."));
    hold_key(rig, SDL_SCANCODE_D, 20);
    assert_true(shows_label(rig, "That loop mirrored you."));
    tap_key(rig, SDL_SCANCODE_R);
    assert_false(shows_label(rig, "That loop mirrored you."));
}

RIG_TEST(a_marker_outlasts_a_restart_and_is_picked_up_where_it_stands)
{
    Rig *rig = *state;
    play_open_floor(rig);
    click_label(rig, "Marker");
    hold_key(rig, SDL_SCANCODE_D, 30);
    tap_key(rig, SDL_SCANCODE_Q);
    tap_key(rig, SDL_SCANCODE_R);
    const AzMarkers *markers = &rig_game(rig)->markers;
    assert_int_equal(markers->count, 2);
    push(rig, plug_in(rig), SDL_CONTROLLER_BUTTON_LEFTSTICK, 1);
    assert_int_equal(markers->count, 1);
    assert_int_equal(markers->items[0].number, 2);
}

RIG_TEST(the_view_goes_twice_as_far_while_the_key_is_held)
{
    Rig *rig = *state;
    play_open_floor(rig);
    double usual = rig_game(rig)->level->view_radius;
    hold_key(rig, SDL_SCANCODE_LSHIFT, 10);
    EXPECT_NEAR(rig_scene(rig)->view.radius, 2 * usual, 1e-9);
    skip_frames(rig, 10);
    EXPECT_NEAR(rig_scene(rig)->view.radius, usual, 1e-9);
}

RIG_TEST(a_small_room_fills_the_disc_which_widens_as_more_is_seen_and_then_keeps_still)
{
    Rig *rig = *state;
    play_map(rig, "{'view': {'radius': 6}, 'patches': [{'rect': [6, 4]}], 'objects':"
                  " [{'objectType': 'Player'}, {'objectType': 'Goal', 'at': [-2.6, 1.6]}]}");
    run_frames(rig, 1);
    const AzView *view = &rig_scene(rig)->view;
    EXPECT_NEAR(hypot(2.6, 1.6) / view->radius, 0.84, 0.02);
    send_key(rig, SDL_SCANCODE_D, true);
    run_frames(rig, 25);
    send_key(rig, SDL_SCANCODE_D, false);
    run_frames(rig, 5);
    skip_frames(rig, 90);
    double widest = view->radius;
    EXPECT_NEAR(hypot(2.6 + player_x(rig), 1.6) / widest, 0.87, 0.02);
    tap_key(rig, SDL_SCANCODE_R);
    skip_frames(rig, 30);
    EXPECT_NEAR(view->radius, widest, 0.01);
    rig->app.settings.reduced_motion = true;
    run_frames(rig, 1);
    EXPECT_NEAR(view->radius, 6, 0);
}

RIG_TEST(the_inspector_opens_from_the_menu_and_the_player_walks_on_under_its_layers)
{
    Rig *rig = *state;
    play_example(rig, "01-torus");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    for (int i = 0; i < 4; i++) {
        tap_key(rig, SDL_SCANCODE_UP); // Past Quit, Controls and Settings.
    }
    tap_key(rig, SDL_SCANCODE_RETURN);
    skip_frames(rig, 30);
    AzRect middle = {200, 100, 80, 100};
    uint64_t together = hash_of_picture(rig, middle);
    click_label(rig, "Layers");
    skip_frames(rig, 30);
    assert_int_not_equal(hash_of_picture(rig, middle), together);
    double before = player_x(rig);
    hold_key(rig, SDL_SCANCODE_D, 5);
    assert_true(player_x(rig) != before);
}
