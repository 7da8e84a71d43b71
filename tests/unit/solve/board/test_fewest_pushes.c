// The exact search against a breadth-first one that leaves nothing out and merges nothing.
#include "solve/board/key_set.h"
#include "solve/board/route.h"
#include "solve/generate/generate.h"
#include "support/puzzles.h"

enum {
    QUICK_STATES = 3000,
    UNSOLVABLE = -1,
    TOO_LARGE = -2,
};

typedef struct Key {
    unsigned char player, cells[15];
} Key;

static Key key_of(const AzBoard *board)
{
    Key key = {.player = (unsigned char)board->player};
    unsigned char *next = key.cells;
    AZ_EACH (const AzBoardPiece, piece, board->pieces) {
        for (const AzCell *cell = piece->cells; cell < piece->cells + piece->shape.count; cell++) {
            *next++ =
                (unsigned char)(cell->tile << 3 | cell->turns << 1 | (cell->hand > 0 ? 1 : 0));
        }
    }
    return key;
}

static void restore(AzBoard *board, Key key)
{
    board->player = key.player;
    const unsigned char *next = key.cells;
    AZ_EACH (AzBoardPiece, piece, board->pieces) {
        for (int i = 0; i < piece->shape.count; i++, next++) {
            piece->cells[i] = (AzCell){*next >> 3, *next >> 1 & 3, *next & 1 ? 1 : -1};
        }
    }
}

// Leaves the board changed if it is refused.
static Step step_without(AzBoard *board, const AzExclusions *without, int side)
{
    if (az_ints_contain(&without->links, board->tiles.items[board->player].sides[side].link)) {
        return STEP_REFUSED;
    }
    int piece = AZ_NONE;
    Step step = take_step(board, side, &piece);
    bool is_excluded = step == STEP_PUSHED &&
                       az_ints_contain(&without->objects, board->pieces.items[piece].blocks[0]);
    return is_excluded ? STEP_REFUSED : step;
}

// Adds all that one kind of step leads to from a state.
static void add_steps(AzKeySet *seen, int id, AzBoard *board, const AzExclusions *without,
                      Step kind)
{
    for (int side = 0; side < AZ_SIDES; side++) {
        restore(board, *(const Key *)az_key_set_at(seen, id));
        if (step_without(board, without, side) == kind) {
            Key key = key_of(board);
            az_key_set_add(seen, &key);
        }
    }
}

// `farthest` gets the last state that it came to.
static int plain_search(AzBoard *board, const AzExclusions *without, int most_states, Key *farthest)
{
    AzKeySet seen = {.key_size = sizeof(Key)};
    Key start = key_of(board);
    az_key_set_add(&seen, &start);
    int answer = UNSOLVABLE;
    for (int pushes = 0, first = 0; first < seen.count && answer == UNSOLVABLE; pushes++) {
        for (int id = first; id < seen.count; id++) {
            restore(board, *(const Key *)az_key_set_at(&seen, id));
            if (board_is_won(board)) {
                answer = pushes;
            }
            add_steps(&seen, id, board, without, STEP_WALKED);
        }
        for (int end = seen.count; first < end; first++) {
            add_steps(&seen, first, board, without, STEP_PUSHED);
        }
        if (answer == UNSOLVABLE && seen.count > most_states) {
            answer = TOO_LARGE;
        }
    }
    *farthest = *(const Key *)az_key_set_at(&seen, seen.count - 1);
    restore(board, start);
    az_key_set_release(&seen);
    return answer;
}

// Puts the plates where the blocks take longest to get to, which makes for hard puzzles.
static void choose_far_plates(AzBoard *board, const AzExclusions *without, Random *random)
{
    Key start = key_of(board);
    Key farthest;
    int goal = board->goal;
    board->goal = AZ_NONE;
    board->plates.count = 0;
    plain_search(board, without, QUICK_STATES, &farthest);
    restore(board, farthest);
    board->goal = goal;
    AZ_EACH (const AzBoardPiece, piece, board->pieces) {
        for (const AzCell *cell = piece->cells; cell < piece->cells + piece->shape.count; cell++) {
            AzDemand plate = {.tile = cell->tile, .turns = AZ_NONE};
            plate.turns = random_index(random, 6) == 0 ? cell->turns : AZ_NONE;
            plate.hand = random_index(random, 6) == 0 ? cell->hand : 0;
            if (random_index(random, 8) > 0) {
                AZ_PUSH(board->plates, plate);
            }
        }
    }
    restore(board, start);
}

static AzExclusions random_exclusions(const AzBoard *board, const AzWorld *world, Random *random)
{
    AzExclusions without = {0};
    if (world->links.count > 0 && random_index(random, 4) == 0) {
        AzLinkId link = random_index(random, world->links.count);
        az_ints_insert(&without.links, link);
        az_ints_insert(&without.links, az_world_link(world, link)->partner);
    }
    if (board->pieces.count > 0 && random_index(random, 8) == 0) {
        az_ints_insert(&without.objects, board->pieces.items[0].blocks[0]);
    }
    return without;
}

// The pushes that a route makes, if it keeps to the rules and wins.
static int follow(AzBoard *board, const AzExclusions *without, const AzInts *route)
{
    int pushes = 0;
    AZ_EACH (const int, side, *route) {
        Step step = step_without(board, without, *side);
        if (step == STEP_REFUSED) {
            return UNSOLVABLE;
        }
        pushes += step == STEP_PUSHED ? 1 : 0;
    }
    return board_is_won(board) ? pushes : UNSOLVABLE;
}

// It plays the solution on the board, and answers with what that did.
static int exact_search(AzBoard *board, const AzExclusions *without)
{
    AzPuzzle puzzle = az_puzzle_make(board, without);
    AzBudget budget = {.limits = &(AzSolveLimits){0}};
    AzPlan plan = {0};
    AzVerdict verdict = az_find_fewest_pushes(&puzzle, &budget, &plan);
    assert_int_not_equal(verdict, AZ_VERDICT_UNKNOWN);
    int pushes = UNSOLVABLE;
    if (verdict == AZ_VERDICT_SOLVED) {
        AzInts route = az_plan_route(&puzzle, &plan);
        pushes = follow(board, without, &route);
        assert_int_equal(pushes, plan.count);
        AZ_RELEASE(route);
    }
    AZ_RELEASE(plan);
    az_puzzle_release(&puzzle);
    return pushes;
}

TEST(it_agrees_with_a_plain_search)
{
    int long_ones = 0;
    int unsolvable = 0;
    for (int seed = 0; seed < cases(600); seed++) {
        Random random = {(uint64_t)seed};
        char *text = random_puzzle(&random);
        AzGame *game = MAKE_GAME("%s", text);
        AzBoard board = {0};
        az_board_read(&board, &game->stage);
        AzExclusions without = random_exclusions(&board, &game->level->world, &random);
        if (seed % 3 > 0) {
            choose_far_plates(&board, &without, &random);
        }
        Key farthest;
        int expected = plain_search(&board, &without, QUICK_STATES, &farthest);
        int found = expected == TOO_LARGE ? TOO_LARGE : exact_search(&board, &without);
        if (found != expected) {
            fail_msg("seed %d: %d pushes, not %d, in %s", seed, found, expected, text);
        }
        long_ones += expected >= 6 ? 1 : 0;
        unsolvable += expected == UNSOLVABLE ? 1 : 0;
        AZ_RELEASE(without.links);
        AZ_RELEASE(without.objects);
        az_board_release(&board);
        az_game_destroy(game);
        free(text);
    }
    assert_in_range(long_ones, 25, INT32_MAX);
    assert_in_range(unsolvable, 100, INT32_MAX);
}

// The generator seeks long solutions, so it would find any short one that the search overlooks.
TEST(it_agrees_on_generated_puzzles)
{
    static const char *const spaces[] = {"none",  "cylinder",   "mobius", "torus",
                                         "klein", "projective", "cone",   "cube"};
    for (int seed = 0; seed < cases(AZ_COUNT(spaces)); seed++) {
        AzGenerateDesc desc = {.space = az_puzzle_space_named(spaces[seed % AZ_COUNT(spaces)]),
                               .seed = (uint32_t)seed,
                               .pushes = 12,
                               .assets_folder = ASSETS};
        AzGenerated puzzle = {0};
        AzError error;
        assert_true(az_generate(&desc, &puzzle, &error));
        AzGame *game = MAKE_GAME("%s", puzzle.map);
        AzBoard board = {0};
        az_board_read(&board, &game->stage);
        Key farthest;
        int expected = plain_search(&board, &(AzExclusions){0}, INT32_MAX, &farthest);
        if (puzzle.pushes != expected) {
            fail_msg("%d pushes, not %d, in %s", puzzle.pushes, expected, puzzle.map);
        }
        az_board_release(&board);
        az_game_destroy(game);
        az_generated_release(&puzzle);
    }
}
