// A set of tiles, such as those that the player can walk to.
#pragma once

#include "solve/board/puzzle.h"

typedef struct AzRegion {
    bool *has;  ///< For each tile.
    int *tiles; ///< In the order that they were added.
    int count;
} AzRegion;

AzRegion az_region_make(const AzPuzzle *puzzle);
void az_region_release(AzRegion *region);
void az_region_clear(AzRegion *region);

static inline void az_region_add(AzRegion *region, int tile)
{
    if (!region->has[tile]) {
        region->has[tile] = true;
        region->tiles[region->count++] = tile;
    }
}

/// A table of the piece on each tile, with none on any, for the caller to free.
int *az_cover_make(const AzPuzzle *puzzle);

/// Makes it the tiles that the player can walk to from `start`, nearest first, and returns the
/// lowest of them. `cover` has the piece on each tile, or AZ_NONE.
int az_region_flood(AzRegion *region, const AzPuzzle *puzzle, const int *cover, int start);
