// Frames stop when nothing changes, and a frame that is skipped would have been just like the last.
#include "support/play_rig.h"

#include "base/system.h"

/// As long as the loop sleeps for.
#define STEP_SECONDS 0.1

/// Only there to end a hang.
#define PATIENCE_SECONDS 60

static uint64_t hash_of_screen(const Rig *rig)
{
    return hash_of_picture(rig, (AzRect){0, 0, rig->target.width, rig->target.height});
}

// One turn of the loop. Returns whether it drew.
static bool turn(Rig *rig)
{
    bool draws = az_app_advance(&rig->app, STEP_SECONDS);
    if (draws) {
        az_app_draw(&rig->app);
        az_redraw_compare_pixels(&rig->app.redraw, rig->app.ui.screen);
    }
    return draws;
}

static int count_frames(Rig *rig, double seconds)
{
    int count = 0;
    for (long i = lround(seconds / STEP_SECONDS); i > 0; i--) {
        count += turn(rig) ? 1 : 0;
    }
    return count;
}

// The same, but once a second it draws a frame that was skipped, and fails if that differs.
static int count_checked_frames(Rig *rig, int seconds, const char *what)
{
    int count = 0;
    for (int i = 0; i < seconds; i++) {
        count += count_frames(rig, 1 - STEP_SECONDS);
        if (turn(rig)) {
            count++;
            continue;
        }
        uint64_t last = hash_of_screen(rig);
        az_app_draw(&rig->app);
        if (hash_of_screen(rig) != last) {
            fail_msg("%s: after %d s, a frame that was skipped has something new", what, i + 1);
        }
    }
    return count;
}

static void expect_rest_within(Rig *rig, int seconds, const char *what)
{
    count_checked_frames(rig, seconds, what);
    int count = count_checked_frames(rig, 2, what);
    if (count > 0) {
        fail_msg("%s: %d frames were drawn after %d s", what, count, seconds);
    }
}

// Only the loop's own frames are drawn, so the label shows only if something woke it.
static void await_waking(Rig *rig, const char *label)
{
    double deadline = az_system_seconds() + PATIENCE_SECONDS;
    while (!shows_label(rig, label)) {
        assert_true(az_system_seconds() < deadline);
        SDL_Delay(1);
        turn(rig);
    }
}

RIG_TEST(menus_rest_within_two_seconds_and_a_key_draws_at_once)
{
    Rig *rig = *state;
    assert_int_equal(count_frames(rig, 1), 10);
    expect_rest_within(rig, 1, "the title");
    click_label(rig, "Settings");
    expect_rest_within(rig, 2, "the settings");

    az_app_handle(&rig->app, &(SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .value = 900}});
    assert_false(turn(rig));
    send_key(rig, SDL_SCANCODE_ESCAPE, true);
    assert_true(turn(rig));
}

RIG_TEST(levels_whose_only_movement_is_for_show_rest_within_two_seconds)
{
    Rig *rig = *state;
    const char *const examples[] = {"01-torus", "13-doors", "30-past", "31-board"};
    widen_window(rig);
    for (int i = 0; i < AZ_COUNT(examples); i++) {
        play_example(rig, examples[i]);
        expect_rest_within(rig, 2, examples[i]);
        hold_key(rig, SDL_SCANCODE_A, 3);
        expect_rest_within(rig, 2, examples[i]);
    }
}

RIG_TEST(the_path_of_a_ball_that_waits_to_be_kicked_keeps_still)
{
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'floor', 'size': [8, 8]}], 'objects': [{'objectType': "
                  "'Player'}, {'objectType': 'Ball', 'at': [0.8, 0.3]}]}");
    expect_rest_within(rig, 2, "a ball");
    assert_true(rig_scene(rig)->view.extra->lines.count > 0);
}

RIG_TEST(what_really_moves_is_always_drawn)
{
    Rig *rig = *state;
    play_example(rig, "43-patrols");
    assert_int_equal(count_frames(rig, 4), 40);
}

RIG_TEST(ticks_run_on_while_it_sleeps_and_lessons_and_notices_come_and_go)
{
    Rig *rig = *state;
    az_progress_learn(&rig->app.progress, "walk");
    play_open_floor(rig);
    count_frames(rig, 2);
    int first_tick = rig_game(rig)->stage.state.tick;
    az_app_show_news(&rig->app, "News");
    // The notice and the lesson on rewinding each take under a second to come, and to go.
    assert_in_range(count_checked_frames(rig, 50, "an open floor"), 4, 40);
    EXPECT_NEAR(rig_game(rig)->stage.state.tick - first_tick, 50 * AZ_TICKS_PER_SECOND, 1);
}

// Its goal takes a second to wake, and its captions do not all fit in this window.
RIG_TEST(a_turn_of_the_captions_takes_two_frames)
{
    Rig *rig = *state;
    widen_window(rig);
    drop_file(rig, SOURCE_FOLDER "/maps/levels/flask.json");
    count_frames(rig, 3);
    uint64_t first_page = hash_of_screen(rig);
    assert_int_equal(count_checked_frames(rig, 4, "the captions"), 2);
    assert_int_not_equal(hash_of_screen(rig), first_page);
}

RIG_TEST(a_saved_map_and_the_solvers_answers_wake_it)
{
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'board', 'rows': ['#@$-.#']}]}");
    expect_rest_within(rig, 2, "a board");
    write_map(rig, "{'title': 'Reloaded', 'spaces': [{'kind': 'board', 'rows': ['#@$--.#']}]}");
    await_waking(rig, "Reloaded");

    // Each is put to sleep at once, as if the answer had been long in coming.
    const AzRedraw asleep = {.is_asleep = true, .quiet_seconds = 2};
    tap_key(rig, SDL_SCANCODE_H);
    rig->app.redraw = asleep;
    await_waking(rig, "Push as the green arrow shows. The shortest way from here takes 3 pushes.");
    rig_edit(rig, path_in(&rig->folder, "map.json").text);
    run_frames(rig, 10);
    rig->app.redraw = asleep;
    await_waking(rig, "It takes 3 pushes to win");
    expect_rest_within(rig, 2, "the editor");
}

// Waits until the level has, or lacks, a problem. No time passes in the game, so no lesson comes.
static void await_problem(Rig *rig, bool wanted)
{
    AzOpenScreen screen = az_screens_base(&rig->app);
    double deadline = az_system_seconds() + PATIENCE_SECONDS;
    while ((screen.type->level(screen.self)->problem != NULL) != wanted) {
        assert_true(az_system_seconds() < deadline);
        SDL_Delay(1);
        az_app_advance(&rig->app, 0);
    }
}

#define STAR_ON_A_FLOOR                                                                            \
    "{'spaces': [{'kind': 'floor', 'size': [4, 4]}], 'objects': [{'objectType': 'Player'}, "       \
    "{'objectType': 'Goal', 'at': [1, 0]}]}"

RIG_TEST(it_rests_while_a_map_stays_broken_and_after_a_reload_that_moves_nothing)
{
    Rig *rig = *state;
    play_map(rig, STAR_ON_A_FLOOR);
    write_map(rig, "{'spaces': ");
    await_problem(rig, true);
    expect_rest_within(rig, 2, "a broken map");

    AzOpenScreen screen = az_screens_base(&rig->app);
    const AzLoadedLevel *level = screen.type->level(screen.self);
    double deadline = az_system_seconds() + PATIENCE_SECONDS;
    for (double retry_at = level->retry_at; level->retry_at == retry_at; SDL_Delay(10)) {
        assert_true(az_system_seconds() < deadline);
        assert_false(az_app_advance(&rig->app, 0));
    }

    write_map(rig, STAR_ON_A_FLOOR);
    await_problem(rig, false);
    expect_rest_within(rig, 2, "the mended map");
}

RIG_TEST(the_aim_is_redrawn_when_a_mouse_that_is_left_alone_gives_it_up)
{
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'floor', 'size': [4, 4]}], 'objects': [{'objectType': "
                  "'Player', 'script': 'Portals'}]}");
    move_pointer(rig, (AzVec2){1, 1});
    tap_key(rig, SDL_SCANCODE_F9);
    count_frames(rig, 3);
    uint64_t aimed = hash_of_screen(rig);
    count_checked_frames(rig, 3, "the aim");
    assert_int_not_equal(hash_of_screen(rig), aimed);
}

RIG_TEST(the_ending_is_drawn_until_its_last_chapter_has_lit_up)
{
    Rig *rig = *state;
    const AzCatalog *catalog = &rig->app.catalog;
    int last = 0;
    while (!az_catalog_is_last(catalog, last)) {
        last = az_catalog_next(catalog, last);
    }
    az_screens_request(
        &rig->app, (AzRequest){.kind = AZ_REQUEST_ENDING, .path = catalog->maps.items[last].path});
    // Nothing is drawn, so no picture begins to load and wakes it.
    rig->app.redraw = (AzRedraw){.is_asleep = true, .quiet_seconds = 2};
    az_app_advance(&rig->app, 2);
    rig->app.redraw.is_asleep = true;
    assert_true(az_app_advance(&rig->app, 0.9));
    rig->app.redraw.is_asleep = true;
    assert_false(az_app_advance(&rig->app, 0.9));
}

RIG_TEST(the_editors_message_goes_while_it_sleeps)
{
    Rig *rig = *state;
    rig_edit(rig, write_open_floor(rig, "map.json").text);
    SDL_SetModState(KMOD_LCTRL);
    tap_key(rig, SDL_SCANCODE_S);
    SDL_SetModState(KMOD_NONE);
    count_frames(rig, 3);
    uint64_t with_message = hash_of_screen(rig);
    count_checked_frames(rig, 6, "the editor");
    assert_int_not_equal(hash_of_screen(rig), with_message);
}

RIG_TEST(the_inspector_rests_though_no_two_frames_take_as_long)
{
    Rig *rig = *state;
    play_map(rig, STAR_ON_A_FLOOR);
    tap_key(rig, SDL_SCANCODE_F3);
    for (int i = 0; i < 3 / STEP_SECONDS; i++) {
        rig->app.clock.frame_ms += 1;
        turn(rig);
    }
    assert_false(turn(rig));
}
