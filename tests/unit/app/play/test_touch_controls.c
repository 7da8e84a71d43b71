// A level played by touch.
#include "support/touch_rig.h"

#define BOARD                                                                                      \
    "{'title': 'Row', 'spaces': [{'kind': 'board', 'rows': ['-------', '-@$---.', '-------']}]}"

static const AzVec2 THUMB = {120, 620};

static AzVec2 place_of_player(const Rig *rig)
{
    return az_xy(az_game_player(rig_game(rig))->pose.frame.p);
}

static AzVec2 beside(AzVec2 at, double x, double y)
{
    return (AzVec2){at.x + x, at.y + y};
}

static void open_floor(Rig *rig)
{
    use_touch_screen(rig, UPRIGHT_PHONE);
    play_open_floor(rig);
}

static void open_board(Rig *rig)
{
    use_touch_screen(rig, UPRIGHT_PHONE);
    play_map(rig, BOARD);
}

static int count_acts(const Rig *rig)
{
    return rig_game(rig)->acts.count;
}

static void expect_move(Rig *rig, AzVec2 move)
{
    skip_frames(rig, 8);
    EXPECT_NEAR(az_length2(az_subtract2(rig->app.input.controls.move, move)), 0, 1e-3);
}

static void swipe(Rig *rig, AzVec2 by, int frames)
{
    send_finger(rig, SDL_FINGERDOWN, 0, THUMB);
    for (int i = 1; i <= frames; i++) {
        send_finger(rig, SDL_FINGERMOTION, 0, az_add2(THUMB, az_scale2(by, (double)i / frames)));
        az_app_advance(&rig->app, 1.0 / 30);
    }
    send_finger(rig, SDL_FINGERUP, 0, az_add2(THUMB, by));
    skip_frames(rig, 15);
}

RIG_TEST(the_stick_starts_under_the_thumb_trails_after_it_and_stops_when_it_is_lifted)
{
    Rig *rig = *state;
    open_floor(rig);
    assert_true(shows_label(rig, "Drag the stick to walk"));
    send_finger(rig, SDL_FINGERDOWN, 0, THUMB);
    expect_move(rig, (AzVec2){0, 0});
    send_finger(rig, SDL_FINGERMOTION, 0, beside(THUMB, 0, -17));
    expect_move(rig, (AzVec2){0, 0.5});
    send_finger(rig, SDL_FINGERMOTION, 0, beside(THUMB, 200, 0));
    expect_move(rig, (AzVec2){1, 0});
    send_finger(rig, SDL_FINGERMOTION, 0, beside(THUMB, 130, 0));
    expect_move(rig, (AzVec2){-1, 0});
    send_finger(rig, SDL_FINGERUP, 0, beside(THUMB, 130, 0));
    expect_move(rig, (AzVec2){0, 0});
    EXPECT_AT_MOST(0.1, place_of_player(rig).y);
}

RIG_TEST(a_finger_on_the_disc_leads_the_player)
{
    Rig *rig = *state;
    open_floor(rig);
    send_finger(rig, SDL_FINGERDOWN, 0, beside(rig_scene(rig)->view.centre, -60, 80));
    expect_move(rig, (AzVec2){-0.6, -0.8});
}

RIG_TEST(one_thumb_takes_and_sees_farther_while_the_other_walks)
{
    Rig *rig = *state;
    open_floor(rig);
    assert_false(shows_label(rig, "Portal"));
    double radius = rig_scene(rig)->view.radius;
    send_finger(rig, SDL_FINGERDOWN, 0, THUMB);
    send_finger(rig, SDL_FINGERMOTION, 0, beside(THUMB, 40, 0));
    send_finger(rig, SDL_FINGERDOWN, 1, middle_of_label(rig, "Take"));
    send_finger(rig, SDL_FINGERUP, 1, middle_of_label(rig, "Take"));
    send_finger(rig, SDL_FINGERDOWN, 2, middle_of_label(rig, "See farther"));
    skip_frames(rig, 5);
    expect_move(rig, (AzVec2){1, 0});
    assert_true(shows_label(rig, "Drop"));
    EXPECT_NEAR(rig_scene(rig)->view.radius, 2 * radius, 1e-6);
}

RIG_TEST(a_thumb_that_is_down_as_the_menu_opens_is_not_stuck_afterwards)
{
    Rig *rig = *state;
    open_floor(rig);
    send_finger(rig, SDL_FINGERDOWN, 1, THUMB);
    send_finger(rig, SDL_FINGERMOTION, 1, beside(THUMB, 40, 0));
    tap_label(rig, "Menu");
    send_finger(rig, SDL_FINGERUP, 1, THUMB);
    EXPECT_TITLE(rig, "Open (paused) - Azimuth");
    tap_label(rig, "Back");
    EXPECT_TITLE(rig, "Open - Azimuth");
    expect_move(rig, (AzVec2){0, 0});
}

RIG_TEST(interrupted_fingers_stop_walking_and_choose_no_button)
{
    Rig *rig = *state;
    open_floor(rig);
    for (int way = 0; way < WAYS_TO_INTERRUPT; way++) {
        send_finger(rig, SDL_FINGERDOWN, 0, THUMB);
        send_finger(rig, SDL_FINGERMOTION, 0, beside(THUMB, 40, 0));
        send_finger(rig, SDL_FINGERDOWN, 1, middle_of_label(rig, "Menu"));
        expect_move(rig, (AzVec2){1, 0});
        interrupt_fingers(rig, way);
        expect_move(rig, (AzVec2){0, 0});
        EXPECT_TITLE(rig, "Open - Azimuth");
    }
}

RIG_TEST(a_drag_that_starts_on_restart_walks_instead)
{
    Rig *rig = *state;
    open_floor(rig);
    AzVec2 button = middle_of_label(rig, "Restart");
    send_finger(rig, SDL_FINGERDOWN, 0, button);
    send_finger(rig, SDL_FINGERMOTION, 0, beside(button, 0, -70));
    send_finger(rig, SDL_FINGERMOTION, 0, beside(button, 0, -75));
    expect_move(rig, (AzVec2){0, 1});
    send_finger(rig, SDL_FINGERUP, 0, button);
    EXPECT_AT_MOST(0.1, place_of_player(rig).y);
    tap_label(rig, "Restart");
    EXPECT_AT_MOST(rig_game(rig)->stage.state.tick, 8);
}

RIG_TEST(a_swipe_is_one_push_whether_it_is_quick_or_slow_or_long)
{
    Rig *rig = *state;
    open_board(rig);
    assert_true(shows_label(rig, "Swipe to step or push. Tap a tile to go there."));
    swipe(rig, (AzVec2){25, 5}, 1);
    assert_int_equal(count_acts(rig), 1);
    swipe(rig, (AzVec2){220, -40}, 13);
    assert_int_equal(count_acts(rig), 2);
    tap_label(rig, "Rewind");
    assert_int_equal(count_acts(rig), 1);

    send_finger(rig, SDL_FINGERDOWN, 0, THUMB);
    send_finger(rig, SDL_FINGERMOTION, 0, beside(THUMB, 40, 0));
    skip_frames(rig, 45);
    EXPECT_TITLE(rig, "Row (solved) - Azimuth");
}

RIG_TEST(a_tap_on_a_block_or_on_an_arrow_of_the_stick_pushes)
{
    Rig *rig = *state;
    open_board(rig);
    tap_at(rig, az_view_point(&rig_scene(rig)->view, (AzVec2){1, 0}));
    skip_frames(rig, 15);
    assert_int_equal(count_acts(rig), 1);
    tap_at(rig, beside(middle_of_label(rig, "stick"), 40, 0));
    skip_frames(rig, 15);
    assert_int_equal(count_acts(rig), 2);
}

// Returns the input of the tick after the finger is lifted.
static AzInput let_go(Rig *rig, AzVec2 at)
{
    send_finger(rig, SDL_FINGERUP, 0, at);
    return az_controls_tick(&rig->app.input.controls);
}

RIG_TEST(a_shot_goes_the_way_that_its_button_is_dragged_unless_that_is_dragged_back)
{
    Rig *rig = *state;
    use_touch_screen(rig, SIDEWAYS_PHONE);
    play_example(rig, "29-portals");
    AzVec2 button = beside(middle_of_label(rig, "Portal"), 0, -30);
    send_finger(rig, SDL_FINGERDOWN, 0, button);
    send_finger(rig, SDL_FINGERMOTION, 0, beside(button, -30, -40));
    run_frames(rig, 1);
    EXPECT_NEAR(rig_scene(rig)->view.aim.x, -0.6, 1e-3);
    AzInput shot = let_go(rig, beside(button, -30, -40));
    assert_int_equal(shot.press, AZ_PRESS_FIRE);
    EXPECT_NEAR(shot.aim.y, 0.8, 1e-3);

    send_finger(rig, SDL_FINGERDOWN, 0, button);
    send_finger(rig, SDL_FINGERMOTION, 0, beside(button, 40, 0));
    assert_int_equal(let_go(rig, button).press, 0);

    send_finger(rig, SDL_FINGERDOWN, 0, button);
    shot = let_go(rig, button);
    assert_int_equal(shot.press, AZ_PRESS_FIRE);
    EXPECT_NEAR(az_length2(shot.aim), 0, 0);
}

RIG_TEST(a_drag_round_the_ring_goes_back_in_time)
{
    Rig *rig = *state;
    open_floor(rig);
    skip_frames(rig, 60);
    int present = rig_game(rig)->moment;
    tap_label(rig, "Timeline");
    assert_true(shows_label(rig, "Drag round the ring."));
    AzVec2 centre = rig_scene(rig)->view.centre;
    drag_finger(rig, beside(centre, 170, 0), beside(centre, -170, 20));
    tap_label(rig, "Go on from here");
    EXPECT_AT_MOST(rig_game(rig)->moment, present / 2.0);
}

RIG_TEST(a_pinch_magnifies_the_atlas_and_moves_nobody)
{
    Rig *rig = *state;
    use_touch_screen(rig, (Screen){rig->target.width, rig->target.height, 1});
    play_map(rig, BOARD);
    tap_label(rig, "Atlas");
    skip_frames(rig, 30);
    AzRect atlas = place_of_label(rig, "atlas");
    AzVec2 middle = az_rect_middle(atlas);
    uint64_t game = hash_of_game(rig);
    uint64_t whole = hash_of_picture(rig, atlas);
    send_finger(rig, SDL_FINGERDOWN, 0, beside(middle, -20, 0));
    send_finger(rig, SDL_FINGERDOWN, 1, beside(middle, 20, 0));
    send_finger(rig, SDL_FINGERMOTION, 1, beside(middle, 90, 0));
    skip_frames(rig, 30);
    assert_true(hash_of_picture(rig, atlas) != whole);
    assert_true(hash_of_game(rig) == game);
}

RIG_TEST(the_mouse_events_that_sdl_makes_from_a_finger_are_ignored)
{
    Rig *rig = *state;
    open_floor(rig);
    SDL_MouseButtonEvent click = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID,
                                  .button = SDL_BUTTON_LEFT, .x = 10, .y = 300};
    az_app_handle(&rig->app, &(SDL_Event){.button = click});
    expect_move(rig, (AzVec2){0, 0});
    assert_int_equal(rig->app.ui.device, AZ_TOUCHSCREEN);
}
