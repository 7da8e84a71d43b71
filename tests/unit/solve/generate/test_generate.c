#include "solve/board/advice.h"
#include "solve/generate/generate.h"
#include "support/play.h"

static AzGenerated generate(const char *space, uint32_t seed, int pushes)
{
    AzGenerateDesc desc = {.space = az_puzzle_space_named(space),
                           .seed = seed,
                           .pushes = pushes,
                           .assets_folder = ASSETS};
    AzGenerated puzzle = {0};
    AzError error;
    if (!az_generate(&desc, &puzzle, &error)) {
        fail_msg("%s %u: %s", space, seed, error.message);
    }
    return puzzle;
}

// It fails on a warning too.
static AzGame *start(const char *map)
{
    AzText faults = {0};
    AzLevel *level = try_map(map, &faults);
    if (faults.count > 0) {
        fail_msg("%s in %s", faults.items, map);
    }
    AZ_RELEASE(faults);
    return az_game_create(level);
}

// The fewest pushes, or AZ_NONE if it is proved that none win.
static int solve(const char *map)
{
    AzGame *game = start(map);
    AzBoard board = {0};
    az_board_read(&board, &game->stage);
    AzBoardAdvice advice = az_board_advise(&board, &(AzSolveLimits){0});
    assert_int_not_equal(advice.verdict, AZ_VERDICT_UNKNOWN);
    az_board_release(&board);
    az_game_destroy(game);
    return advice.verdict == AZ_VERDICT_SOLVED ? advice.pushes : AZ_NONE;
}

static void expect_no_spare_block(const AzGame *game)
{
    AzBoard board = {0};
    az_board_read(&board, &game->stage);
    int cells = 0;
    AZ_EACH (const AzBoardPiece, piece, board.pieces) {
        cells += piece->shape.count;
    }
    assert_int_equal(cells, board.plates.count);
    az_board_release(&board);
}

TEST(each_space_has_a_puzzle_that_is_long_enough_and_that_its_solution_wins)
{
    for (int i = 0; az_puzzle_space(i); i++) {
        AzGenerated puzzle = generate(az_puzzle_space(i)->name, 1, 8);
        AzGame *game = start(puzzle.map);
        expect_no_spare_block(game);
        while (az_game_follow(game, &puzzle.solution)) {
        }
        if (!game->stage.state.won || puzzle.pushes < 8 || solve(puzzle.map) != puzzle.pushes) {
            fail_msg("said to take %d pushes: %s", puzzle.pushes, puzzle.map);
        }
        az_game_destroy(game);
        az_generated_release(&puzzle);
    }
}

TEST(a_puzzle_cannot_be_won_once_its_space_is_cut_open)
{
    static const struct {
        const char *space, *cut;
    } cuts[] = {
        {"cylinder", "\"wrap\": \"cylinder\","},
        {"mobius", "\"wrap\": \"mobius\","},
        {"torus", "\"wrap\": \"torus\","},
        {"klein", "\"wrap\": \"klein\","},
        {"projective", "\"wrap\": \"projective\","},
        {"cone", "{\"name\": \"c-a\", \"join\": [\"c.west\", \"a.south\"]}"},
        {"saddle", "{\"name\": \"e-a\", \"join\": [\"e.west\", \"a.south\"]}"},
    };
    for (int i = 0; i < AZ_COUNT(cuts); i++) {
        AzGenerated puzzle = generate(cuts[i].space, 2, 4);
        char *cut = strstr(puzzle.map, cuts[i].cut);
        assert_non_null(cut);
        memset(cut, ' ', strlen(cuts[i].cut));
        if (solve(puzzle.map) != AZ_NONE) {
            fail_msg("this can still be won: %s", puzzle.map);
        }
        az_generated_release(&puzzle);
    }
}

TEST(seeds_give_different_boards)
{
    AzGenerated puzzles[6];
    for (int i = 0; i < AZ_COUNT(puzzles); i++) {
        puzzles[i] = generate("klein", (uint32_t)i, 3);
        for (int j = 0; j < i; j++) {
            assert_string_not_equal(strstr(puzzles[i].map, "rows"), strstr(puzzles[j].map, "rows"));
        }
    }
    for (int i = 0; i < AZ_COUNT(puzzles); i++) {
        az_generated_release(&puzzles[i]);
    }
}

// If this changes, so does the puzzle of every seed that players have shared.
TEST(a_seed_gives_the_same_puzzle_everywhere)
{
    AzGenerated puzzle = generate("klein", 7, 20);
    EXPECT_CONTAINS(puzzle.map, "\"-LL-.\",\n"
                                "      \"#@-$-\",\n"
                                "      \"###A-\",\n"
                                "      \".--##\"");
    assert_int_equal(puzzle.pushes, 24);
    az_generated_release(&puzzle);
}

static bool stop_soon(void *calls, AzSolveProgress progress)
{
    (void)progress;
    return ++*(int *)calls < 100;
}

TEST(it_can_be_cancelled)
{
    int calls = 0;
    AzGenerateDesc desc = {.space = az_puzzle_space_named("cube"),
                           .pushes = AZ_MOST_PUZZLE_PUSHES,
                           .assets_folder = ASSETS,
                           .limits = {.keep_going = stop_soon, .context = &calls}};
    AzGenerated puzzle = {0};
    AzError error;
    assert_false(az_generate(&desc, &puzzle, &error));
    assert_int_equal(calls, 100);
    assert_null(puzzle.map);
    EXPECT_CONTAINS(error.message, "stopped");
}
