#include "solve/board/advice.h"

#include "solve/board/fewest_pushes.h"

static void describe(AzBoardAdvice *advice, const AzBoard *board, const AzPlannedPush *first)
{
    const AzBoardPiece *piece = &board->pieces.items[first->piece];
    AzSide way = board->tiles.items[first->push.tile].sides[first->push.side];
    int cell = az_piece_cell_on(piece, way.tile);
    advice->block = piece->blocks[cell];
    advice->direction = az_cell_direction(piece->cells[cell], az_side_opposite(way.side));
    advice->stand = first->push.tile;
    advice->side = first->push.side;
}

AzBoardAdvice az_board_advise(const AzBoard *board, const AzSolveLimits *limits)
{
    AzBoardAdvice advice = {.verdict = AZ_VERDICT_UNKNOWN, .block = AZ_NONE};
    if (!board->pure) {
        return advice;
    }
    const AzExclusions nothing = {0};
    AzPuzzle puzzle = az_puzzle_make(board, &nothing);
    AzBudget budget = {.limits = limits};
    AzPlan plan = {0};
    advice.verdict = az_find_fewest_pushes(&puzzle, &budget, &plan);
    advice.pushes = plan.count;
    if (plan.count > 0) {
        describe(&advice, board, plan.items);
    }
    AZ_RELEASE(plan);
    az_puzzle_release(&puzzle);
    return advice;
}
