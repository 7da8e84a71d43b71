// The rule of pushing, and of plates. These are pure functions, so the game and the solver can
// share them.
#pragma once

#include "world/tiles.h"

/// The most cells that one piece has.
#define AZ_MAX_CELLS 64

/// Which of a piece's cells are joined. No push changes it.
typedef struct AzPieceShape {
    int count;
    /// For each cell, and each direction in its own frame: the cell joined to it, or AZ_NONE.
    int joined[AZ_MAX_CELLS][AZ_SIDES];
} AzPieceShape;

/// One tile of a board whose walls and links hold still.
typedef struct AzBoardTile {
    AzSide sides[AZ_SIDES];
    bool wall;
} AzBoardTile;

/// What a piece is pushed over.
typedef struct AzPushFloor {
    const AzBoardTile *tiles; ///< If this is NULL, `world` is asked for each side.
    const AzWorld *world;
    /// For each tile, AZ_NONE if it is free and anything else if not. The pushed piece's own tiles
    /// may be either. NULL if all are free.
    const int *occupants;
} AzPushFloor;

typedef enum AzPushOutcome {
    AZ_PUSH_MOVES,
    AZ_PUSH_NO_TILE,    ///< `cell` has no tile to step onto.
    AZ_PUSH_OCCUPIED,   ///< `cell` would land on `tile`, which is a wall or has another piece.
    AZ_PUSH_ON_PUSHER,  ///< `cell` would land on `tile`, which the push comes from.
    AZ_PUSH_TORN_APART, ///< `cell` and `other` would land on one tile, or be joined no more.
} AzPushOutcome;

typedef struct AzPushResult {
    AzPushOutcome outcome;
    int direction;   ///< Of the step, in the frame that the cells share.
    int cell, other; ///< Among the piece's, where the outcome names them.
    int tile;
} AzPushResult;

/// Pushes a piece at one side of the tile of one of its cells, from whatever lies beyond that side.
/// If it moves, `moved` has its cells in the same order. The pusher then follows onto that cell's
/// old tile, unless the piece has come to cover it again.
AzPushResult az_push(const AzPushFloor *floor, const AzPieceShape *shape, const AzCell *cells,
                     int cell, int side, AzCell *moved);

/// What a plate asks of the cell that covers it.
typedef struct AzDemand {
    int tile;
    int turns; ///< AZ_NONE for any.
    int hand;  ///< 0 for either.
} AzDemand;

static inline bool az_demand_is_met(AzDemand demand, AzCell cell)
{
    return cell.tile == demand.tile && (demand.turns == AZ_NONE || demand.turns == cell.turns) &&
           (demand.hand == 0 || demand.hand == cell.hand);
}
