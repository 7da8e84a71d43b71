// The exact solver and the real game.
#include "solve/board/advice.h"
#include "solve/board/solve_board.h"
#include "support/boards.h"
#include "support/puzzles.h"

#define UNSOLVABLE (-1)

static const AzExclusions NOTHING = {0};
static const AzSolveLimits NO_LIMITS = {0};

static AzGame *make_board(const char *wrap, const char *rows)
{
    return MAKE_GAME("{'spaces': [{'kind': 'board', 'wrap': '%s', 'rows': [%s], 'legend': {"
                     "'L': {'objectType': 'Block', 'joined': true}, 'G': {'objectType': 'Goal'},"
                     "'H': {'objectType': 'Plate', 'hand': -1}, 'C': {'objectType': 'Crate'}}}]}",
                     wrap, rows);
}

// Solves the game, and plays the solution on it. Returns the pushes.
static int solve_and_play(AzGame *game, const AzExclusions *without, const char *name)
{
    AzSolution solution = {0};
    if (!az_solve_board(&game->stage, without, &NO_LIMITS, &solution) ||
        solution.verdict == AZ_VERDICT_UNKNOWN || !solution.exact) {
        fail_msg("no exact answer for %s", name);
    }
    for (int tick = 0; tick < az_replay_length(&solution.replay); tick++) {
        assert_false(game->stage.state.won);
        az_game_tick(game, az_replay_at(&solution.replay, tick));
    }
    if (game->stage.state.won != (solution.verdict == AZ_VERDICT_SOLVED)) {
        fail_msg("the game and the solver disagree about %s", name);
    }
    AZ_RELEASE(solution.replay);
    return solution.verdict == AZ_VERDICT_SOLVED ? solution.pushes : UNSOLVABLE;
}

TEST(small_boards_take_the_pushes_that_can_be_counted_by_eye)
{
    static const struct {
        const char *wrap, *rows;
        int pushes;
    } boards[] = {
        {"none", "'@$-.'", 2},
        {"none", "'.@$-'", UNSOLVABLE},
        {"cylinder", "'.@$-'", 2},                // Across the seam.
        {"none", "'@$.-', '-$--'", 1},            // A block to spare.
        {"none", "'@$..'", UNSOLVABLE},           // A plate too many.
        {"none", "'@$$.'", UNSOLVABLE},           // One block never pushes another.
        {"none", "'@LL..'", 2},                   // A piece moves as one.
        {"cylinder", "'@LL', '--.'", UNSOLVABLE}, // Nothing can get above it,
        {"torus", "'@LL', '--.'", UNSOLVABLE},    // or it would land on the player.
        {"mobius", "'@$H'", 2},                   // The long way, to be mirrored.
        {"cylinder", "'@$H'", UNSOLVABLE},
        {"none", "'@-G'", 0},
        {"none", "'@$.G'", UNSOLVABLE}, // The block is in the way for good.
        {"none", "'@$.G', '----'", 1},
        {"none", "'@$--', '##G#'", 2},           // No plates, but a block to clear.
        {"torus", "'@', '$', '-', '.', '-'", 2}, // Each tile is its own neighbour.
    };
    for (int i = 0; i < AZ_COUNT(boards); i++) {
        AzGame *game = make_board(boards[i].wrap, boards[i].rows);
        int pushes = solve_and_play(game, &NOTHING, boards[i].rows);
        if (pushes != boards[i].pushes) {
            fail_msg("%s on a %s takes %d pushes", boards[i].rows, boards[i].wrap, pushes);
        }
        az_game_destroy(game);
    }
}

static void expect_same(const AzBoard *played, const AzBoard *ruled, const char *text)
{
    bool same = played->player == ruled->player;
    for (int piece = 0; piece < ruled->pieces.count; piece++) {
        for (int i = 0; i < ruled->pieces.items[piece].shape.count; i++) {
            same = same && az_cell_equal(played->pieces.items[piece].cells[i],
                                         ruled->pieces.items[piece].cells[i]);
        }
    }
    if (!same) {
        fail_msg("the game has left the rules in %s", text);
    }
}

// test_fewest_pushes.c holds the solver to the same steps.
TEST(the_game_takes_each_step_as_the_rules_do_and_is_won_as_the_solver_says)
{
    int solved = 0;
    for (int seed = 0; seed < cases(150); seed++) {
        Random random = {(uint64_t)seed};
        char *text = random_puzzle(&random);
        AzGame *game = MAKE_GAME("%s", text);
        AzBoard ruled = {0};
        AzBoard played = {0};
        az_board_read(&ruled, &game->stage);
        for (int steps = random_index(&random, 16); steps > 0 && !board_is_won(&ruled); steps--) {
            assert_false(game->stage.state.won);
            int side = random_index(&random, AZ_SIDES);
            int piece = AZ_NONE;
            take_step(&ruled, side, &piece);
            play_move(game, side);
            az_board_read(&played, &game->stage);
            expect_same(&played, &ruled, text);
        }
        solved += solve_and_play(game, &NOTHING, text) > 0 ? 1 : 0;
        az_board_release(&ruled);
        az_board_release(&played);
        az_game_destroy(game);
        free(text);
    }
    assert_true(solved > 15);
}

TEST(a_solution_wins_from_wherever_wandering_has_left_the_player)
{
    for (int seed = 0; seed < cases(150); seed++) {
        Random random = {(uint64_t)seed};
        char *text = random_puzzle(&random);
        AzGame *game = MAKE_GAME("%s", text);
        AzInput input = {0};
        for (int ticks = random_index(&random, 400); ticks > 0; ticks--) {
            input = wander(&random, input);
            az_game_tick(game, input);
        }
        solve_and_play(game, &NOTHING, text);
        az_game_destroy(game);
        free(text);
    }
}

TEST(an_excluded_block_is_not_pushed)
{
    AzGame *game = make_board("none", "'@$.--$-', '-------'");
    AzBoard board = {0};
    az_board_read(&board, &game->stage);
    AzExclusions without = {0};
    az_ints_insert(&without.objects, board.pieces.items[0].blocks[0]);
    assert_int_equal(solve_and_play(game, &without, "the far block"), 3);
    AZ_RELEASE(without.objects);
    az_board_release(&board);
    az_game_destroy(game);
}

TEST(an_excluded_seam_stops_the_player_but_not_a_block)
{
    static const char *const rows[] = {"'.#@$'", "'-.#@$'"};
    static const int pushes[] = {1, UNSOLVABLE};
    for (int i = 0; i < AZ_COUNT(rows); i++) {
        AzGame *game = make_board("cylinder", rows[i]);
        AzExclusions without = {0};
        for (AzLinkId link = 0; link < game->level->world.links.count; link++) {
            az_ints_insert(&without.links, link);
        }
        assert_int_equal(solve_and_play(game, &without, rows[i]), pushes[i]);
        AZ_RELEASE(without.links);
        az_game_destroy(game);
    }
}

static AzBoardAdvice advise(const AzGame *game, const AzSolveLimits *limits)
{
    AzBoard board = {0};
    az_board_read(&board, &game->stage);
    AzBoardAdvice advice = az_board_advise(&board, limits);
    az_board_release(&board);
    return advice;
}

TEST(advice_names_the_next_push_until_there_is_none_that_helps)
{
    AzGame *game = make_board("none", "'-@-', '-$-', '---', '-.-', '---'");
    AzBoardAdvice advice = advise(game, &NO_LIMITS);
    assert_int_equal(advice.verdict, AZ_VERDICT_SOLVED);
    assert_int_equal(advice.pushes, 2);
    assert_int_equal(az_tile_at(&game->level->world, &object_of(game, advice.block)->pose), 4);
    assert_int_equal(advice.direction, AZ_SIDE_SOUTH);
    assert_int_equal(advice.stand, 1);
    assert_int_equal(advice.side, AZ_SIDE_SOUTH);

    play_moves(game, "WSE");
    advice = advise(game, &NO_LIMITS);
    assert_int_equal(advice.verdict, AZ_VERDICT_UNSOLVABLE);
    assert_int_equal(advice.block, AZ_NONE);
    az_game_destroy(game);
}

TEST(a_board_with_anything_else_on_it_is_left_to_the_other_solver)
{
    AzGame *game = make_board("none", "'@$.', '--C'");
    AzSolution solution = {0};
    assert_false(az_solve_board(&game->stage, &NOTHING, &NO_LIMITS, &solution));
    assert_int_equal(advise(game, &NO_LIMITS).verdict, AZ_VERDICT_UNKNOWN);
    az_game_destroy(game);
}

static bool stop_at_third_call(void *calls, AzSolveProgress progress)
{
    (void)progress;
    return ++*(int *)calls < 3;
}

TEST(a_search_that_is_stopped_proves_nothing)
{
    // It cannot be won, as the Goal is walled in, but there are billions of positions.
    AzGame *game = make_board("torus", "'@-$-$-#G#', '-$-$-$-#-', '--$-$----', '-$---$-#-'");
    int calls = 0;
    const AzSolveLimits limits[] = {{.keep_going = stop_at_third_call, .context = &calls},
                                    {.most_states = 100},
                                    {.most_bytes = 100000}};
    for (int i = 0; i < AZ_COUNT(limits); i++) {
        AzSolution solution = {0};
        assert_true(az_solve_board(&game->stage, &NOTHING, &limits[i], &solution));
        assert_int_equal(solution.verdict, AZ_VERDICT_UNKNOWN);
        assert_false(solution.exact);
        assert_in_range(solution.states, 1, 100000);
    }
    assert_int_equal(calls, 3);
    az_game_destroy(game);
}
