// The game as a gamepad and the mouse work it.
#include "support/play_rig.h"

/// For the disc to close after a win.
#define CLOSING_FRAMES 7

static const AzObject *player(const Rig *rig)
{
    return object_of(rig_game(rig), 0);
}

RIG_TEST(a_gamepad_alone_does_the_menus_and_wins_a_level)
{
    Rig *rig = *state;
    SDL_Joystick *pad = plug_in(rig);
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 4);
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    EXPECT_TITLE(rig, "Settings - Azimuth");
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    EXPECT_TITLE(rig, "Ajustes - Azimuth");
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_B, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 2);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTY, -1, 20); // One step, however long it is held.
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTY, 0, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    EXPECT_CONTAINS(az_app_title(&rig->app).text, "Seams (0/");
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, -1, 1);
    skip_frames(rig, 120);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 1);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    run_frames(rig, CLOSING_FRAMES);
    EXPECT_TITLE(rig, second_level_title(rig, "{} - Azimuth").text);
    push(rig, pad, SDL_CONTROLLER_BUTTON_START, 1);
    EXPECT_TITLE(rig, second_level_title(rig, "{} (paused) - Azimuth").text);
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_true(rig->app.quit);
}

RIG_TEST(a_stick_has_a_dead_zone_a_stuck_one_yields_to_keys_and_unplugging_pauses)
{
    Rig *rig = *state;
    play_open_floor(rig);
    SDL_Joystick *pad = plug_in(rig);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.15, 10);
    EXPECT_NEAR(player(rig)->pose.frame.p.x, 0, 0);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 1, 10);
    EXPECT_NEAR(player(rig)->velocity.x, 2, 1e-9);
    send_key(rig, SDL_SCANCODE_A, true);
    run_frames(rig, 10);
    EXPECT_NEAR(player(rig)->velocity.x, -2, 1e-9);
    send_key(rig, SDL_SCANCODE_A, false);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.97, 10);
    EXPECT_NEAR(player(rig)->velocity.x, 0, 0);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, -1, 10);
    EXPECT_NEAR(player(rig)->velocity.x, -2, 1e-9);

    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_JoystickDetachVirtual(i);
    }
    run_frames(rig, 1);
    EXPECT_TITLE(rig, "Open (paused) - Azimuth");
    push(rig, plug_in(rig), SDL_CONTROLLER_BUTTON_A, 1);
    run_frames(rig, 10);
    EXPECT_NEAR(player(rig)->velocity.x, 0, 0);
    assert_int_equal(player(rig)->load, AZ_NONE);
}

RIG_TEST(the_mouse_alone_plays_wins_and_goes_on)
{
    Rig *rig = *state;
    click_label(rig, "Levels");
    click_label(rig, "Outside");
    AzVec2 west_of_the_player = {rig->target.width / 3.0, rig->target.height / 2.0};
    move_pointer(rig, west_of_the_player);
    send_button(rig, SDL_BUTTON_LEFT, true);
    skip_frames(rig, 120);
    send_button(rig, SDL_BUTTON_LEFT, false);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
    click_label(rig, "Next level");
    run_frames(rig, CLOSING_FRAMES);
    EXPECT_TITLE(rig, second_level_title(rig, "{} - Azimuth").text);
    click_label(rig, "Menu");
    EXPECT_TITLE(rig, second_level_title(rig, "{} (paused) - Azimuth").text);
    play_open_floor(rig);
    send_button(rig, SDL_BUTTON_RIGHT, true);
    assert_int_equal(player(rig)->load, 1);
}

RIG_TEST(the_keys_are_taught_until_the_mouse_has_really_moved)
{
    Rig *rig = *state;
    play_open_floor(rig);
    move_pointer(rig, (AzVec2){300, 100});
    assert_true(shows_label(rig, "Walk"));
    move_pointer(rig, (AzVec2){310, 100});
    assert_true(shows_label(rig, "Hold the left button to walk"));
}
