// The game as each device works it.
#include "support/rig.h"

#define OPEN_FLOOR                                                                                 \
    "{\"title\": \"Open\", \"spaces\": [{\"kind\": \"floor\", \"size\": [40, 40]}], \"objects\": " \
    "[{\"objectType\": \"Player\"}, {\"objectType\": \"Key\"}]}"

static SDL_Joystick *plug_in(Rig *rig)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    run_frames(rig, 1);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    assert_non_null(pad);
    return pad;
}

static void push(Rig *rig, SDL_Joystick *pad, SDL_GameControllerButton button, int times)
{
    for (int i = 0; i < 2 * times; i++) {
        SDL_JoystickSetVirtualButton(pad, button, i % 2 == 0);
        run_frames(rig, 1);
    }
}

static void tilt(Rig *rig, SDL_Joystick *pad, SDL_GameControllerAxis axis, double share, int frames)
{
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(share * SDL_JOYSTICK_AXIS_MAX));
    run_frames(rig, frames);
}

static const AzObject *player(const Rig *rig)
{
    return object_of(rig->app.table.game, 0);
}

static void enter_open_floor(Rig *rig)
{
    write_text(&rig->folder, "open.json", OPEN_FLOOR);
    drop_file(rig, path_in(&rig->folder, "open.json").text);
    EXPECT_TITLE(rig, "Open - Azimuth");
}

RIG_TEST(a_gamepad_alone_does_the_menus_and_wins_a_level)
{
    Rig *rig = *state;
    SDL_Joystick *pad = plug_in(rig);
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 2);
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    EXPECT_TITLE(rig, "Settings - Azimuth");
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    EXPECT_TITLE(rig, "Ajustes - Azimuth");
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_B, 1);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTY, -1, 20);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTY, 0, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    EXPECT_CONTAINS(az_app_title(&rig->app).text, "Seams (0/");
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, -1, 120);
    tilt(rig, pad, SDL_CONTROLLER_AXIS_LEFTX, 0, 1);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    EXPECT_TITLE(rig, "Four Corners - Azimuth");
    push(rig, pad, SDL_CONTROLLER_BUTTON_START, 1);
    EXPECT_TITLE(rig, "Four Corners (paused) - Azimuth");
    push(rig, pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_true(rig->app.quit);
}

RIG_TEST(a_stick_has_a_dead_zone_a_stuck_one_yields_to_keys_and_unplugging_pauses)
{
    Rig *rig = *state;
    enter_open_floor(rig);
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

// Moves the pointer down a column of the screen until it is on a row of the open page.
static void click_row(Rig *rig, double x, int row)
{
    AzFocus *focus = &rig->app.focus[rig->app.page];
    for (int y = 0; y < rig->target.height; y += 6) {
        focus->row = row == 0;
        move_pointer(rig, (AzVec2){x, y});
        if (focus->row == row) {
            click_at(rig, (AzVec2){x, y});
            return;
        }
    }
    fail_msg("no row %d", row);
}

RIG_TEST(the_mouse_alone_plays_wins_and_goes_on)
{
    Rig *rig = *state;
    click_row(rig, 80, 1);
    AzRect picture = rig->app.gallery.slots[0].rect;
    click_at(rig, az_rect_middle(picture));
    move_pointer(rig, (AzVec2){150, 150});
    send_button(rig, SDL_BUTTON_LEFT, true);
    run_frames(rig, 120);
    send_button(rig, SDL_BUTTON_LEFT, false);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
    click_row(rig, 240, 0);
    EXPECT_TITLE(rig, "Four Corners - Azimuth");
    click_at(rig, (AzVec2){30, 278});
    EXPECT_TITLE(rig, "Four Corners (paused) - Azimuth");
    enter_open_floor(rig);
    run_frames(rig, 1);
    send_button(rig, SDL_BUTTON_RIGHT, true);
    assert_int_equal(player(rig)->load, 1);
}

RIG_TEST(a_key_is_rebound_on_the_controls_page_and_kept)
{
    Rig *rig = *state;
    const SDL_Scancode keys[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_UP, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_RETURN, SDL_SCANCODE_I,  SDL_SCANCODE_ESCAPE};
    for (int i = 0; i < AZ_COUNT(keys); i++) {
        tap_key(rig, keys[i]);
    }
    enter_open_floor(rig);
    send_key(rig, SDL_SCANCODE_I, true);
    run_frames(rig, 10);
    EXPECT_NEAR(player(rig)->velocity.y, 2, 1e-9);
    AzSettings kept;
    az_settings_open(&kept, rig->folder.text);
    assert_int_equal(az_bindings_find_key(&kept.bindings, SDL_SCANCODE_I), AZ_ACTION_UP);
    az_settings_close(&kept);
}

RIG_TEST(watching_the_solution_solves_nothing_and_gives_the_players_game_back)
{
    Rig *rig = *state;
    tap_key(rig, SDL_SCANCODE_RETURN);
    tap_key(rig, SDL_SCANCODE_W);
    uint64_t hash = az_state_hash(&rig->app.table.game->stage.state);
    az_app_choose(&rig->app, AZ_CHOICE_SOLUTION);
    run_frames(rig, 200);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
    assert_int_equal(rig->app.progress.solved.count, 0);
    az_app_choose(&rig->app, AZ_CHOICE_RESUME);
    assert_int_equal(az_state_hash(&rig->app.table.game->stage.state), hash);
    az_app_choose(&rig->app, AZ_CHOICE_SKIP);
    EXPECT_TITLE(rig, "Four Corners - Azimuth");
}

RIG_TEST(time_stands_still_without_the_focus_and_runs_at_half_speed_on_request)
{
    Rig *rig = *state;
    enter_open_floor(rig);
    const int *tick = &rig->app.table.game->stage.state.tick;
    int before = *tick;
    az_app_handle(&rig->app,
                  &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_false(az_app_advance(&rig->app, 0.25));
    assert_int_equal(*tick, before);
    az_app_handle(&rig->app,
                  &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    rig->app.settings.values[AZ_SETTING_HALF_SPEED] = 1;
    run_frames(rig, 30);
    EXPECT_NEAR(*tick - before, 60, 1);
}

RIG_TEST(own_maps_are_listed_and_a_broken_one_that_is_dropped_changes_nothing)
{
    Rig *rig = *state;
    write_text(&rig->folder, "maps/mine.json", OPEN_FLOOR);
    write_text(&rig->folder, "maps/worse.json", "{\"title\": ");
    az_app_choose(&rig->app, AZ_CHOICE_LEVELS);
    az_gallery_show(&rig->app.gallery, &rig->app.catalog,
                    az_catalog_find_name(&rig->app.catalog, "own/mine"));
    run_frames(rig, 3);
    EXPECT_TITLE(rig, "Your Maps (0/2) - Azimuth");
    tap_key(rig, SDL_SCANCODE_RETURN);
    drop_file(rig, path_in(&rig->folder, "maps/worse.json").text);
    EXPECT_TITLE(rig, "Open - Azimuth");
    EXPECT_CONTAINS(rig->app.notice, "worse.json cannot be played");
}
