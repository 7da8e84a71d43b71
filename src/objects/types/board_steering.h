// The inputs that play a board one tile at a time.
#pragma once

#include "objects/stage.h"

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
