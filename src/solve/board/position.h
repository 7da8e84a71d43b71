// Where the pieces and the player are, with tables by tile for quick look-up.
#pragma once

#include "solve/board/placements.h"
#include "solve/board/region.h"

typedef struct AzPosition {
    const AzPuzzle *puzzle;
    const AzPlacements *placements;
    AzInts pieces;  ///< The placement of each, or AZ_NONE while it is off the board.
    int *cover;     ///< The piece on each tile, or AZ_NONE.
    AzRegion reach; ///< Where the player can walk.
} AzPosition;

/// With every piece off the board. It borrows both.
AzPosition az_position_make(const AzPuzzle *puzzle, const AzPlacements *placements);
void az_position_release(AzPosition *position);

/// Moves a piece, or with AZ_NONE takes it off. This leaves `reach` as it was.
void az_position_put(AzPosition *position, int piece, int placement);

/// Whether no other piece is where this one would land.
static inline bool az_position_has_room(const AzPosition *position, int piece,
                                        const AzPieceMove *move)
{
    AZ_EACH_COVERED (covered, position->placements, move->to) {
        int other = position->cover[*covered];
        if (other != AZ_NONE && other != piece) {
            return false;
        }
    }
    return true;
}

bool az_position_is_won(const AzPosition *position);
