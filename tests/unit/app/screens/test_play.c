#include "support/play_rig.h"

#include "app/screens/play.h"
#include "base/file.h"
#include "base/system.h"

#define OUTSIDE SOURCE_FOLDER "/maps/levels/outside.json"

static void choose_from_pause_menu(Rig *rig, const char *label)
{
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    click_label(rig, label);
}

static void win_outside(Rig *rig)
{
    hold_key(rig, SDL_SCANCODE_A, 120);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
}

RIG_TEST(watching_the_solution_solves_nothing_and_gives_the_players_game_back)
{
    Rig *rig = *state;
    tap_key(rig, SDL_SCANCODE_RETURN);
    tap_key(rig, SDL_SCANCODE_W);
    uint64_t hash = az_state_hash(&rig_game(rig)->stage.state);
    choose_from_pause_menu(rig, "Watch the solution");
    skip_frames(rig, 200);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
    assert_int_equal(rig->app.progress.solved.count, 0);
    tap_key(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(az_state_hash(&rig_game(rig)->stage.state), hash);
    choose_from_pause_menu(rig, "Skip this level");
    EXPECT_TITLE(rig, second_level_title(rig, "{} - Azimuth").text);
}

RIG_TEST(time_stands_still_without_the_focus_and_runs_at_half_speed_on_request)
{
    Rig *rig = *state;
    play_open_floor(rig);
    const int *tick = &rig_game(rig)->stage.state.tick;
    int before = *tick;
    az_app_handle(&rig->app,
                  &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_true(az_app_advance(&rig->app, 0.25)); // One frame says that it is paused.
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
    assert_true(outcome.recorded);
    assert_true(az_progress_is_solved(&rig->app.progress, "outside"));
    assert_true(az_progress_has_learnt(&rig->app.progress, "walk"));
    assert_false(az_progress_has_learnt(&rig->app.progress, "rewind"));
}

static void record_a_loss(Rig *rig, const char *name)
{
    Path path = path_in(&rig->folder, name);
    AzPlayDesc desc = {.path = OUTSIDE, .level = load_map(OUTSIDE), .record_path = path.text};
    assert_true(az_play_screen_open(&rig->app, rig->app.screens.items[0].self, &desc));
    run_frames(rig, 3);
    choose_from_pause_menu(rig, "Levels");
}

RIG_TEST(a_recorded_loss_replaces_a_loss_but_never_an_earlier_win)
{
    Rig *rig = *state;
    AzBytes win;
    assert_true(
        az_file_read(SOURCE_FOLDER "/maps/levels/outside.solution.json", 1, &win, &(AzError){0}));
    write_text(&rig->folder, "win.json", win.data);
    record_a_loss(rig, "win.json");
    expect_text(&rig->folder, "win.json", win.data);
    write_text(&rig->folder, "loss.json", "{\"inputs\": [{\"ticks\": 777}]}");
    record_a_loss(rig, "loss.json");
    char *loss = read_text(&rig->folder, "loss.json");
    assert_null(strstr(loss, "777"));
    free(loss);
    free(win.data);
}

RIG_TEST(a_player_who_dies_is_offered_a_rewind_and_a_restart)
{
    Rig *rig = *state;
    play_map(rig, "{'patches': [{'rect': [6, 2]}], 'objects': ["
                  "{'objectType': 'Player', 'script': 'Fragile'},"
                  "{'objectType': 'Turret', 'at': [1, 0], 'angle': 180}]}");
    assert_false(shows_label(rig, "You died"));
    for (int i = 0; i < 200 && !shows_label(rig, "You died"); i++) {
        run_frames(rig, 1);
    }
    assert_true(shows_label(rig, "You died"));
    click_label(rig, "Restart");
    assert_false(shows_label(rig, "You died"));
    assert_true(object_of(rig_game(rig), 0)->exists);
}

RIG_TEST(a_tap_of_rewind_takes_back_one_push_and_holding_it_runs_time_backwards)
{
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'board', 'rows': ['#---@$---']}]}");
    const AzObject *block = object_of(rig_game(rig), 2);
    send_key(rig, SDL_SCANCODE_D, true);
    for (int i = 0; i < 100 && block->tile < 7; i++) {
        run_frames(rig, 1);
    }
    send_key(rig, SDL_SCANCODE_D, false);
    run_frames(rig, 10);
    assert_int_equal(block->tile, 7);
    tap_key(rig, SDL_SCANCODE_Z);
    run_frames(rig, 10);
    assert_int_equal(block->tile, 6);

    int before = rig_game(rig)->stage.state.tick;
    send_key(rig, SDL_SCANCODE_Z, true);
    run_frames(rig, 10);
    send_key(rig, SDL_SCANCODE_Z, false);
    run_frames(rig, 1);
    assert_true(rig_game(rig)->stage.state.tick < before);
    assert_int_equal(block->tile, 6);
}

RIG_TEST(a_reload_says_why_when_it_sends_the_player_back_and_only_then)
{
    Rig *rig = *state;
    play_map(rig, "{'patches': [{'rect': [9, 9]}], 'objects': [{'objectType': 'Player'}]}");
    send_key(rig, SDL_SCANCODE_D, true);
    run_frames(rig, 30);
    tap_key(rig, SDL_SCANCODE_F5);
    assert_null(rig->app.notice.text);
    write_map(rig, "{'patches': [{'rect': [1, 1]}], 'objects': [{'objectType': 'Player'}]}");
    tap_key(rig, SDL_SCANCODE_F5);
    EXPECT_CONTAINS(rig->app.notice.text, "no longer free floor");
}

static void tap_remapped_key(Rig *rig, SDL_Scancode position, SDL_Keycode meaning)
{
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {position, meaning}}};
    az_app_handle(&rig->app, &event);
    event.type = SDL_KEYUP;
    az_app_handle(&rig->app, &event);
}

RIG_TEST(named_keys_go_by_their_meaning_and_a_binding_of_a_remapped_key_still_works)
{
    Rig *rig = *state;
    play_open_floor(rig);
    tap_key(rig, SDL_SCANCODE_E);
    assert_int_equal(object_of(rig_game(rig), 0)->load, 1);
    tap_remapped_key(rig, SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE);
    assert_int_equal(object_of(rig_game(rig), 0)->load, AZ_NONE);
    tap_remapped_key(rig, SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK);
    EXPECT_TITLE(rig, "Open - Azimuth");
    tap_remapped_key(rig, SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    EXPECT_TITLE(rig, "Open (paused) - Azimuth");
    tap_remapped_key(rig, SDL_SCANCODE_RALT, SDLK_RETURN);
    run_frames(rig, 1);
    EXPECT_TITLE(rig, "Open - Azimuth");
    az_bindings_set_key(&rig->app.settings.bindings, AZ_ACTION_PAUSE, SDL_SCANCODE_CAPSLOCK);
    tap_remapped_key(rig, SDL_SCANCODE_CAPSLOCK, SDLK_LCTRL);
    EXPECT_TITLE(rig, "Open (paused) - Azimuth");
}

RIG_TEST(a_hazard_offers_a_rewind_to_before_the_touch_and_time_then_waits)
{
    Rig *rig = *state;
    play_example(rig, "44-hazards");
    skip_frames(rig, 30);
    hold_key(rig, SDL_SCANCODE_D, 30);
    assert_true(shows_label(rig, "You died"));
    click_label(rig, "Rewind");
    assert_false(rig_game(rig)->stage.state.lost);
    assert_false(shows_label(rig, "You died"));
    uint64_t hash = hash_of_game(rig);
    skip_frames(rig, 30);
    assert_true(shows_label(rig, "Time stands still until you move."));
    assert_int_equal(hash_of_game(rig), hash);
    hold_key(rig, SDL_SCANCODE_A, 5);
    assert_int_not_equal(hash_of_game(rig), hash);
}

static uint64_t hash_of_disc(Rig *rig, const char *language)
{
    assert_true(az_words_choose(&rig->app.words, language));
    skip_frames(rig, 30);
    const AzView *view = &rig_scene(rig)->view;
    double half = 0.7 * view->disc;
    return hash_of_picture(
        rig, (AzRect){view->centre.x - half, view->centre.y - half, 2 * half, 2 * half});
}

RIG_TEST(a_sign_is_read_in_the_players_language)
{
    Rig *rig = *state;
    rig->app.settings.reduced_motion = true;
    play_map(rig, "{'patches': [{'rect': [9, 9]}], 'objects': [{'objectType': 'Player'},"
                  " {'objectType': 'Sign', 'at': [0, 0.6], 'text': 'Hello',"
                  "  'translations': {'es': 'Hola'}}]}");
    uint64_t english = hash_of_disc(rig, "en");
    assert_int_not_equal(hash_of_disc(rig, "es"), english);
    assert_int_equal(hash_of_disc(rig, "en"), english);
}

RIG_TEST(the_disc_opens_and_closes_unless_motion_is_reduced)
{
    Rig *rig = *state;
    drop_file(rig, OUTSIDE);
    assert_true(rig_scene(rig)->view.closed > 0.9);
    skip_frames(rig, 20);
    EXPECT_NEAR(rig_scene(rig)->view.closed, 0, 0);
    hold_key(rig, SDL_SCANCODE_A, 120);
    tap_key(rig, SDL_SCANCODE_RETURN);
    EXPECT_TITLE(rig, "Outside (solved) - Azimuth");
    skip_frames(rig, 8);
    EXPECT_TITLE(rig, second_level_title(rig, "{} - Azimuth").text);

    rig->app.settings.reduced_motion = true;
    drop_file(rig, OUTSIDE);
    EXPECT_NEAR(rig_scene(rig)->view.closed, 0, 0);
    hold_key(rig, SDL_SCANCODE_A, 120);
    tap_key(rig, SDL_SCANCODE_RETURN);
    EXPECT_TITLE(rig, second_level_title(rig, "{} - Azimuth").text);
}

RIG_TEST(the_first_lesson_speaks_of_the_star_only_while_one_is_awake)
{
    Rig *rig = *state;
    play_example(rig, "41-signs");
    tap_key(rig, SDL_SCANCODE_W);
    assert_true(shows_label(rig, "Walk"));
    drop_file(rig, OUTSIDE);
    assert_true(shows_label(rig, "Walk to the star"));
}

static int count_screenshots(const Rig *rig)
{
    AzStrings names = {0};
    az_system_list(path_in(&rig->folder, "screenshots").text, &names);
    int count = names.count;
    az_strings_release(&names);
    return count;
}

RIG_TEST(each_screenshot_is_a_new_file_by_key_or_from_the_menu)
{
    Rig *rig = *state;
    play_open_floor(rig);
    tap_key(rig, SDL_SCANCODE_F12);
    tap_key(rig, SDL_SCANCODE_F12);
    choose_from_pause_menu(rig, "Save a screenshot");
    run_frames(rig, 1);
    assert_int_equal(count_screenshots(rig), 3);
    EXPECT_CONTAINS(rig->widgets.lines.items, "Saved as ");
}

RIG_TEST(a_screenshot_that_cannot_be_saved_says_so)
{
    Rig *rig = *state;
    write_text(&rig->folder, "screenshots", "This is no folder.");
    play_open_floor(rig);
    tap_key(rig, SDL_SCANCODE_F12);
    EXPECT_CONTAINS(rig->app.notice.text, "The screenshot was not saved");
}

RIG_TEST(a_level_has_the_music_of_its_chapter_even_while_it_is_paused)
{
    Rig *rig = *state;
    const AzCatalog *catalog = &rig->app.catalog;
    drop_file(rig, catalog->maps.items[catalog->chapters.items[2].first].path);
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig->app.audio.chapter, 3);
    play_open_floor(rig);
    assert_int_equal(rig->app.audio.chapter, 1);
}
