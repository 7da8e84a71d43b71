// The solver's verdict follows the edits, and its answer can be watched and kept.
#include "support/editor_rig.h"

#include "base/system.h"

/// Only there to end a hang.
#define PATIENCE_SECONDS 60

static void await_label(Rig *rig, const char *label)
{
    double deadline = az_system_seconds() + PATIENCE_SECONDS;
    do {
        assert_true(az_system_seconds() < deadline);
        SDL_Delay(1);
        run_frames(rig, 1);
    } while (!shows_label(rig, label));
}

RIG_TEST(the_verdict_follows_the_brush_and_the_solution_is_watched_and_kept)
{
    Rig *rig = *state;
    const AzWorkspace *workspace =
        edit_text(rig, "{'view': {'radius': 5}, 'spaces': [{'kind': 'board', 'rows': ['@$-.']}]}");
    await_label(rig, "It takes 2 pushes to win");
    choose_tool(rig, "paint");
    click_at(rig, seen_at(rig, 2, 0));
    expect_in_text(&workspace->map, "'@$#.'");
    assert_null(az_solver_answer(&workspace->solver, &workspace->map));
    await_label(rig, "It cannot be won");
    tap_key(rig, SDL_SCANCODE_F7);
    assert_null(rig_game(rig));

    tap_with_control(rig, SDL_SCANCODE_Z);
    await_label(rig, "It takes 2 pushes to win");
    click_widget(rig, "Keep it as the solution");
    assert_int_equal(az_system_kind_of(path_in(&rig->folder, "map.solution.json").text),
                     AZ_PATH_FILE);
    click_widget(rig, "Watch it");
    for (int i = 0; i < 300 && !rig_game(rig)->stage.state.won; i++) {
        run_frames(rig, 1);
    }
    assert_true(rig_game(rig)->stage.state.won);
}

EDIT_TEST(a_search_that_cannot_end_soon_is_never_waited_for_and_an_edit_cancels_it)
{
    AzOpenMap *work = bench_text(
        state,
        "{'patches': [{'rect': [90, 90]}], 'lines': [{'start': [3, 0], 'ring': 1}], 'objects': "
        "[{'objectType': 'Player'}, {'objectType': 'Crate', 'at': [1, 1]}, {'objectType': "
        "'Goal', 'at': [3, 0]}]}");
    AzSolver solver = {0};
    for (int i = 0; i < 10; i++) {
        assert_false(az_solver_advance(&solver, work, 1));
    }
    assert_non_null(solver.job);
    assert_true(set_field(work, OBJECT(2), "at x", "-2"));
    double deadline = az_system_seconds() + PATIENCE_SECONDS;
    while (!az_solver_advance(&solver, work, 1) && az_system_seconds() < deadline) {
        SDL_Delay(1);
    }
    assert_int_equal(az_solver_answer(&solver, work)->verdict, AZ_VERDICT_SOLVED);
    az_solver_release(&solver);
}
