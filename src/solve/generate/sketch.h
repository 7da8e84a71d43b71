// A puzzle while it is being made: a space of some size, and a board in it.
#pragma once

#include "objects/types/board.h"
#include "solve/generate/space.h"

/// How a map reaches one tile, and the frame that it gives angles in there. On a board that is the
/// tile's own. On a tiling it is carried by a shortest walk from the first tile.
typedef struct AzTileAddress {
    AzCell frame;
    int previous;  ///< The tile before it on that walk, or AZ_NONE.
    int direction; ///< Of the last step, in quarter turns in the carried frame.
} AzTileAddress;

typedef struct AzSketch {
    const AzPuzzleSpace *space;
    AzPuzzleSize size;
    /// Its blocks lie as their tiles' addresses do. With no tiles, it stands for the bare space.
    AzBoard board;
    AZ_ARRAY(AzTileAddress) addresses;
} AzSketch;

/// Which board of a space of boards a tile is on.
static inline int az_sketch_board_of(const AzSketch *sketch, int tile)
{
    return tile / (sketch->size.columns * sketch->size.rows);
}
