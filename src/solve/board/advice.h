// The next push on a board, for the hint.
#pragma once

#include "objects/types/board.h"
#include "solve/problem.h"

/// Whether a board can still be won, and how to begin.
typedef struct AzBoardAdvice {
    AzVerdict verdict;
    int pushes; ///< The fewest that are left, if it is solved. With 0, at most a walk is left.
    /// The Block to lean on for the first of those, or AZ_NONE. Only then is the rest filled in.
    AzObjectId block;
    int direction;   ///< That it goes in, as quarter turns in its own frame.
    int stand, side; ///< The tile to push from, and the side of that where the block is.
} AzBoardAdvice;

/// This reads nothing but the board, so any thread may call it with one that az_board_read filled.
/// The limits' `keep_going` can cancel it, and is called about once a millisecond. The verdict is
/// unknown if they stopped it, or if the board is not pure.
AzBoardAdvice az_board_advise(const AzBoard *board, const AzSolveLimits *limits);
