// A lower bound on the pushes that are left: what each plate would take if its piece were alone.
//
// A lone piece can still divide the board, and then it matters which part the player is in. A
// placement together with such a part is a *stance*.
#pragma once

#include "solve/board/matching.h"
#include "solve/board/position.h"

typedef struct AzBound {
    const AzPlacements *placements;
    int tile_count, plate_count;
    /// For each placement and tile, the part of the board that the tile is in. NULL where that
    /// table would be too large: the player is then taken to get anywhere.
    uint8_t *parts;
    AzInts first_stance; ///< Of each placement, and then the number of stances.
    bool *alive;         ///< For each stance: it can be pushed to a placement that may be final.
    int *costs; ///< For each stance and plate: one cell's share of the pushes between them.
    AZ_ARRAY(const int *) columns;
    AzMatching matching;
} AzBound;

/// Fills a zeroed bound, and takes from `placements` each move after which there is no winning.
/// Returns false if the budget ran out; release it either way.
bool az_bound_build(AzBound *bound, const AzPuzzle *puzzle, AzPlacements *placements,
                    AzBudget *budget);

void az_bound_release(AzBound *bound);

/// No fewer pushes can win with the player on that tile. AZ_FORBIDDEN if none can. A push lowers
/// it by at most one.
int az_bound_pushes(AzBound *bound, const AzPosition *position, int player, AzBudget *budget);
