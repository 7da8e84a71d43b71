// Hints, and the solver's advice on a board.
#include "support/play_rig.h"

static void step(Rig *rig, SDL_Scancode key, int count)
{
    for (int i = 0; i < count; i++) {
        tap_key(rig, key);
    }
    skip_frames(rig, 15 * count);
}

RIG_TEST(hints_come_one_at_a_time_and_the_solvers_is_last)
{
    Rig *rig = *state;
    play_map(rig, "{'hint': 'First', 'moreHints': ['Second'],"
                  " 'spaces': [{'kind': 'board', 'rows': ['#@$-.#']}]}");
    tap_key(rig, SDL_SCANCODE_H);
    assert_true(shows_label(rig, "First"));
    click_label(rig, "Another hint");
    assert_true(shows_label(rig, "Second"));
    int lines = rig_scene(rig)->view.extra->lines.count;
    click_label(rig, "Show the next push");
    await_label(rig, "Push as the green arrow shows. The shortest way from here takes 2 pushes.");
    assert_true(rig_scene(rig)->view.extra->lines.count > lines);
    step(rig, SDL_SCANCODE_D, 1);
    await_label(rig, "Push as the green arrow shows. Only 1 push is left.");
    tap_key(rig, SDL_SCANCODE_ESCAPE);
    assert_false(shows_label(rig, "Close"));
    EXPECT_TITLE(rig, "map.json - Azimuth");
}

RIG_TEST(a_lost_board_offers_the_last_position_that_can_be_won)
{
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'board', 'rows': ['#@$-.---#', '#-#######', '#$#######',"
                  " '#.#######']}]}");
    step(rig, SDL_SCANCODE_D, 2);
    step(rig, SDL_SCANCODE_D, 3);
    SDL_Joystick *pad = plug_in(rig);
    push(rig, pad, SDL_CONTROLLER_BUTTON_Y, 1);
    await_label(rig, "Go back 3 pushes");
    assert_true(shows_label(rig, "This can no longer be won."));
    push(rig, pad, SDL_CONTROLLER_BUTTON_A, 1);
    await_label(rig, "Push as the green arrow shows. Only 1 push is left.");
    skip_frames(rig, 15);
    assert_int_equal(rig_game(rig)->acts.count, 2);
}

RIG_TEST(a_board_that_never_could_be_won_says_so_and_offers_no_rewind)
{
    Rig *rig = *state;
    play_map(rig, "{'spaces': [{'kind': 'board', 'rows': ['#.@$-#']}]}");
    tap_key(rig, SDL_SCANCODE_H);
    await_label(rig, "This board cannot be won, even from its start.");
    assert_null(strstr(rig->widgets.lines.items, "Go back"));
}
