#include "solve/generate/rating.h"

#include "solve/board/fewest_pushes.h"

/// What each feature of a puzzle adds to its score.
enum {
    FOR_PUSH = 12, ///< Up to the number that was asked for.
    FOR_EXCESS_PUSH = -8,
    FOR_CHANGE_OF_DIRECTION = 4,
    FOR_CHANGE_OF_PIECE = 4, ///< On top of that.
    FOR_WALL = -1,
    FOR_MOVING_EVERY_PIECE = 20,
    FOR_NEEDING_SEAMS = 30,
    FOR_NEEDING_TWIST = 30,
};

/// Pushes are in excess once they pass the number asked for by one part in this many.
#define SLACK_DIVISOR 5

static bool is_closing_seam(const AzSketch *sketch, int tile, AzSide way)
{
    const AzPuzzleSpace *space = sketch->space;
    if (way.link == AZ_NONE || az_puzzle_space_is_tiling(space)) {
        return false;
    }
    int from = az_sketch_board_of(sketch, tile);
    int to = az_sketch_board_of(sketch, way.tile);
    for (const AzPuzzleSeam *seam = space->seams; seam < space->seams + space->seam_count; seam++) {
        if ((seam->board == from && seam->other_board == to) ||
            (seam->board == to && seam->other_board == from)) {
            return seam->closes;
        }
    }
    return true; // It is a board's own wrap.
}

AzRater az_rater_make(const AzSketch *sketch, int pushes, int64_t most_work)
{
    AzRater rater = {.pushes = pushes, .most_work = most_work};
    for (int tile = 0; tile < sketch->board.tiles.count; tile++) {
        for (int side = 0; side < AZ_SIDES; side++) {
            AzSide way = sketch->board.tiles.items[tile].sides[side];
            if (is_closing_seam(sketch, tile, way)) {
                az_ints_insert(&rater.closing.links, way.link);
            }
        }
    }
    return rater;
}

void az_rater_release(AzRater *rater)
{
    AZ_RELEASE(rater->closing.links);
}

static AzVerdict solve(AzRater *rater, const AzBoard *board, const AzExclusions *without,
                       AzPlan *plan)
{
    const AzSolveLimits no_limits = {0};
    AzBudget budget = {.limits = &no_limits, .most_work = rater->most_work};
    AzPuzzle puzzle = az_puzzle_make(board, without);
    AzVerdict verdict = az_find_fewest_pushes(&puzzle, &budget, plan);
    az_puzzle_release(&puzzle);
    rater->work += budget.work;
    rater->states += budget.states;
    return verdict;
}

static int score_plan(const AzPlan *plan, int wanted_pushes)
{
    int excess = plan->count - wanted_pushes - wanted_pushes / SLACK_DIVISOR;
    int score = FOR_PUSH * (plan->count < wanted_pushes ? plan->count : wanted_pushes);
    if (excess > 0) {
        score += FOR_EXCESS_PUSH * excess;
    }
    for (int i = 1; i < plan->count; i++) {
        if (!plan->items[i].straight_on) {
            score += FOR_CHANGE_OF_DIRECTION;
        }
        if (plan->items[i].piece != plan->items[i - 1].piece) {
            score += FOR_CHANGE_OF_PIECE;
        }
    }
    return score;
}

static int score_walls(const AzBoard *board)
{
    int score = 0;
    AZ_EACH (const AzBoardTile, tile, board->tiles) {
        if (tile->wall) {
            score += FOR_WALL;
        }
    }
    return score;
}

static bool moves_every_piece(const AzPlan *plan, const AzBoard *board)
{
    unsigned moved = 0;
    AZ_EACH (const AzPlannedPush, push, *plan) {
        moved |= 1U << push->piece;
    }
    return moved == (1U << board->pieces.count) - 1;
}

// Blocks may still cross, so a puzzle that passes cannot be won with the seams cut either.
static bool needs_seams(AzRater *rater, const AzBoard *board, AzPlan *scratch)
{
    return rater->closing.links.count == 0 ||
           solve(rater, board, &rater->closing, scratch) == AZ_VERDICT_UNSOLVABLE;
}

// Whether it would be shorter if the plates made no demands.
static bool needs_twist(AzRater *rater, const AzSketch *sketch, int pushes, AzPlan *scratch)
{
    if (sketch->space->twist == AZ_TWIST_NONE) {
        return true;
    }
    AzBoard plain = sketch->board; // It borrows all but the plates.
    memset(&plain.plates, 0, sizeof plain.plates);
    AZ_EACH (const AzDemand, plate, sketch->board.plates) {
        AZ_PUSH(plain.plates, (AzDemand){.tile = plate->tile, .turns = AZ_NONE});
    }
    AzVerdict verdict = solve(rater, &plain, &(AzExclusions){0}, scratch);
    AZ_RELEASE(plain.plates);
    return verdict == AZ_VERDICT_SOLVED && scratch->count < pushes;
}

static void add_requirement(AzRating *rating, bool passes, int reward)
{
    if (passes) {
        rating->score += reward;
    } else {
        rating->acceptable = false;
    }
}

AzRating az_rate(AzRater *rater, const AzSketch *sketch, int wanted)
{
    const AzBoard *board = &sketch->board;
    AzRating rating = {.score = AZ_NO_SCORE};
    AzPlan plan = {0};
    if (solve(rater, board, &(AzExclusions){0}, &plan) == AZ_VERDICT_SOLVED) {
        rating = (AzRating){.score = score_plan(&plan, rater->pushes) + score_walls(board),
                            .pushes = plan.count,
                            .acceptable = plan.count >= rater->pushes};
        add_requirement(&rating, moves_every_piece(&plan, board), FOR_MOVING_EVERY_PIECE);
        add_requirement(&rating,
                        rating.score + FOR_NEEDING_SEAMS + FOR_NEEDING_TWIST >= wanted &&
                            needs_seams(rater, board, &plan),
                        FOR_NEEDING_SEAMS);
        add_requirement(&rating,
                        rating.score + FOR_NEEDING_TWIST >= wanted &&
                            needs_twist(rater, sketch, rating.pushes, &plan),
                        FOR_NEEDING_TWIST);
    }
    AZ_RELEASE(plan);
    return rating;
}
