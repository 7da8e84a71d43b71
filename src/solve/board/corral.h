// Pushes that may as well come first, so that the search need try no others.
//
// A corral is some floor that the player cannot reach, with the pieces that fence it. Nothing in it
// can change until one of those is pushed. Suppose that something in it must change, and that each
// push which could be the first goes into the corral and can be made now. Making it now takes up
// only floor that nothing else could have used, so some shortest solution begins with one of them.
// If there are none, there is no solution.
#pragma once

#include "solve/board/position.h"

typedef struct AzCorral {
    AzRegion tiles; ///< Its floor, and what its fence covers.
    AzRegion tried; ///< Floor that has been the start of a corral, or joined to one that was.
    AzInts fence;
    AzInts best_fence;
    int best_move_count; ///< The pushes of `best_fence` that can be made now.
} AzCorral;

AzCorral az_corral_make(const AzPuzzle *puzzle);
void az_corral_release(AzCorral *corral);

/// Looks for the corral of that kind with the fewest pushes. If there is one, only the pieces of
/// `best_fence` need be pushed.
bool az_corral_find(AzCorral *corral, const AzPosition *position, AzBudget *budget);
