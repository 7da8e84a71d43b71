// A running game as a board: its tiles, pieces and plates.
#pragma once

#include "objects/types/block.h"

/// Starts zeroed.
typedef struct AzBoard {
    AZ_ARRAY(AzBoardTile) tiles; ///< Numbered as the world's are.
    AZ_ARRAY(AzBoardPiece) pieces;
    AZ_ARRAY(AzDemand) plates;
    int player; ///< The tile that the player is on, or AZ_NONE.
    int goal;   ///< The tile of the first Goal, or AZ_NONE.
    /// Nothing matters but the above: the player can go only from tile to tile, and wins when all
    /// plates are on, and if there is a Goal, by then walking to it.
    bool pure;
} AzBoard;

/// Replaces the board with the game as it stands. A push that has begun counts as made.
void az_board_read(AzBoard *board, const AzStage *stage);

void az_board_release(AzBoard *board);
