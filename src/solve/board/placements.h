// Every way that a piece could lie if it were alone, and the pushes between those.
//
// The rule for a push is applied here, once, so the search deals only in numbers. Pieces that lie
// alike as far as any push or plate can tell have the same placement, so it never matters to the
// search which of two such pieces is which.
#pragma once

#include "solve/board/budget.h"
#include "solve/board/puzzle.h"

/// A push that is possible unless another piece is where the player stands or where this one lands.
typedef struct AzPieceMove {
    AzTileStep push;
    int pushed_tile; ///< Of the cell that the player leans on.
    int ahead;       ///< Where that cell lands.
    int to;          ///< The placement that it leads to.
} AzPieceMove;

typedef struct AzPiecePlacement {
    int first_tile, tile_count;
    int first_move, move_count;
    int plates_on, plates_off; ///< Of those that it covers.
} AzPiecePlacement;

typedef struct AzPlacements {
    AZ_ARRAY(AzPiecePlacement) all;
    AzInts tiles;
    AZ_ARRAY(AzPieceMove) moves;
    AzInts start;    ///< Each piece's.
    int spare_cells; ///< How many more cells there are than tiles with plates. It may be negative.
} AzPlacements;

/// Fills a zeroed table. Returns false if the budget ran out; release it either way.
bool az_placements_build(AzPlacements *placements, const AzPuzzle *puzzle, AzBudget *budget);

void az_placements_release(AzPlacements *placements);

static inline const AzPiecePlacement *az_placement(const AzPlacements *placements, int id)
{
    return &placements->all.items[id];
}

/// Its cells that are on no plate.
static inline int az_placement_idle_cells(const AzPiecePlacement *placement)
{
    return placement->tile_count - placement->plates_on - placement->plates_off;
}

/// Whether a piece could lie so when the puzzle is won.
static inline bool az_placement_may_be_final(const AzPlacements *placements, int id)
{
    const AzPiecePlacement *placement = az_placement(placements, id);
    return placement->plates_off == 0 &&
           az_placement_idle_cells(placement) <= placements->spare_cells;
}

/// These loop with a pointer to each of a placement's tiles, or moves.
#define AZ_EACH_COVERED(covered, placements, id)                                                   \
    for (const int *                                                                               \
             covered = (placements)->tiles.items + az_placement(placements, id)->first_tile,       \
            *covered##_end = covered + az_placement(placements, id)->tile_count;                   \
         covered < covered##_end; covered++)

#define AZ_EACH_MOVE(move, placements, id)                                                         \
    for (const AzPieceMove *                                                                       \
             move = (placements)->moves.items + az_placement(placements, id)->first_move,          \
            *move##_end = move + az_placement(placements, id)->move_count;                         \
         move < move##_end; move++)
