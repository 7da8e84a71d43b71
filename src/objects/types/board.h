// A running game as a board: its tiles, pieces and plates, and how to play it one tile at a time.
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

/// One move of the player from the tile that it is on. Fill in `side` and zero the rest.
typedef struct AzBoardMove {
    int side; ///< Of that tile, or AZ_NONE to go only to its centre.
    int phase, stalled;
    AzVec2 direction;
    double left;
} AzBoardMove;

/// Gives the input for the move's next tick, or returns false once the move is over. It waits for
/// any push to end, walks to the tile's centre, and then to the centre of the tile beyond that
/// side, pushing the block that is there. A push that is refused ends the move on the same tile.
bool az_board_steer(const AzStage *stage, AzBoardMove *move, AzInput *input);
