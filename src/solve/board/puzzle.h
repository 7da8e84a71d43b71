// A board as the search wants it: less what the player must do without, and by tile.
#pragma once

#include "objects/types/board.h"
#include "solve/problem.h"

/// A step of the player's from a tile, through one of its sides.
typedef struct AzTileStep {
    int tile, side;
} AzTileStep;

typedef struct AzPuzzleTile {
    int next[AZ_SIDES]; ///< The tile beyond each side, or AZ_NONE at a wall.
    int walk[AZ_SIDES]; ///< The same, but also AZ_NONE where the player may not cross.
    bool has_plate;
    unsigned refused; ///< A bit for each way that a cell can lie here and leave a plate off.
} AzPuzzleTile;

typedef struct AzPuzzle {
    const AzBoard *board;
    const AzExclusions *without;
    AZ_ARRAY(AzPuzzleTile) tiles;
    int plate_count;                 ///< Of tiles that have any.
    bool turns_matter, hand_matters; ///< To some plate.
} AzPuzzle;

/// It borrows both. The board's player must be on a tile.
AzPuzzle az_puzzle_make(const AzBoard *board, const AzExclusions *without);

void az_puzzle_release(AzPuzzle *puzzle);

/// Whether the cell's tile has plates, and it turns them all on.
bool az_puzzle_accepts(const AzPuzzle *puzzle, AzCell cell);

bool az_puzzle_may_push(const AzPuzzle *puzzle, int piece);

/// Which of a piece's cells is on a tile. One must be.
static inline int az_piece_cell_on(const AzBoardPiece *piece, int tile)
{
    int cell = 0;
    while (piece->cells[cell].tile != tile) {
        cell++;
    }
    return cell;
}
