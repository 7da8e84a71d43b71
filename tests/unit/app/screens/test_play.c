#include "support/rig.h"

#include "app/screens/play.h"

#define OUTSIDE SOURCE_FOLDER "/maps/levels/outside.json"

static void choose_from_pause_menu(Rig *rig, const char *label)
{
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_label(rig, label);
}

static void win_outside(Rig *rig)
{
    send_key(rig, SDL_SCANCODE_A, true);
    run_frames(rig, 120);
    send_key(rig, SDL_SCANCODE_A, false);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
}

RIG_TEST(watching_the_solution_solves_nothing_and_gives_the_players_game_back)
{
    Rig *rig = *state;
    tap_key(rig, SDL_SCANCODE_RETURN);
    tap_key(rig, SDL_SCANCODE_W);
    uint64_t hash = az_state_hash(&rig_game(rig)->stage.state);
    choose_from_pause_menu(rig, "Watch the solution");
    run_frames(rig, 200);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
    assert_int_equal(rig->app.progress.solved.count, 0);
    tap_key(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(az_state_hash(&rig_game(rig)->stage.state), hash);
    choose_from_pause_menu(rig, "Skip this level");
    EXPECT_TITLE(rig, "Four Corners - Azimuth");
}

RIG_TEST(time_stands_still_without_the_focus_and_runs_at_half_speed_on_request)
{
    Rig *rig = *state;
    play_open_floor(rig);
    const int *tick = &rig_game(rig)->stage.state.tick;
    int before = *tick;
    az_app_handle(&rig->app,
                  &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_false(az_app_advance(&rig->app, 0.25));
    assert_int_equal(*tick, before);
    az_app_handle(&rig->app,
                  &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    rig->app.settings.half_speed = true;
    run_frames(rig, 30);
    EXPECT_NEAR(*tick - before, 60, 1);
}

RIG_TEST(time_stands_still_under_the_menus_which_close_one_at_a_time)
{
    Rig *rig = *state;
    play_open_floor(rig);
    int tick = rig_game(rig)->stage.state.tick;
    choose_from_pause_menu(rig, "Settings");
    EXPECT_TITLE(rig, "Settings - Azimuth");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_TITLE(rig, "Open (paused) - Azimuth");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    EXPECT_TITLE(rig, "Open - Azimuth");
    assert_int_equal(rig_game(rig)->stage.state.tick, tick);
}

RIG_TEST(a_broken_map_that_is_dropped_changes_nothing)
{
    Rig *rig = *state;
    play_open_floor(rig);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    write_text(&rig->folder, "worse.json", "{\"title\": ");
    drop_file(rig, path_in(&rig->folder, "worse.json").text);
    EXPECT_TITLE(rig, "Open (paused) - Azimuth");
    EXPECT_CONTAINS(rig->app.notice.text, "worse.json cannot be played");
}

RIG_TEST(whoever_opens_a_level_learns_how_it_ended)
{
    Rig *rig = *state;
    Path recording = path_in(&rig->folder, "played.json");
    AzPlayOutcome outcome = {0};
    AzPlayDesc desc = {.path = OUTSIDE,
                       .level = load_map(OUTSIDE),
                       .record_path = recording.text,
                       .outcome = &outcome};
    assert_true(az_play_screen_open(&rig->app, az_screens_top(&rig->app).self, &desc));
    win_outside(rig);
    tap_key(rig, SDL_SCANCODE_R);
    choose_from_pause_menu(rig, "Levels");
    assert_true(outcome.won);
    assert_true(outcome.recorded);
    assert_true(az_progress_is_solved(&rig->app.progress, "outside"));
    assert_true(az_progress_has_learnt(&rig->app.progress, "walk"));
    assert_false(az_progress_has_learnt(&rig->app.progress, "rewind"));
}
