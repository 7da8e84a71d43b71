// The spaces that puzzles are made in.
#pragma once

#include <stdbool.h>

#define AZ_PUZZLE_SIZES 4
#define AZ_MOST_PUZZLE_BOARDS 6
#define AZ_MOST_PUZZLE_SEAMS 12

/// What a trip round the space can do to a block, and so what a plate may ask for.
typedef enum AzTwist {
    AZ_TWIST_NONE,
    AZ_TWIST_HAND,
    AZ_TWIST_ANGLE,
} AzTwist;

typedef struct AzPuzzleSeam {
    int board, edge, other_board, other_edge; ///< Edges are numbered as a tile's sides are.
    bool closes; ///< Without the seams that close it, the space would lie flat.
} AzPuzzleSeam;

typedef struct AzPuzzleSize {
    int columns, rows; ///< Of each board.
} AzPuzzleSize;

typedef struct AzPuzzleSpace {
    const char *name, *title;
    const char *wrap; ///< Of a lone board.
    int board_count;  ///< 0 for the hyperbolic tiling.
    const char *board_names[AZ_MOST_PUZZLE_BOARDS];
    int seam_count;
    AzPuzzleSeam seams[AZ_MOST_PUZZLE_SEAMS];
    AzTwist twist;
    AzPuzzleSize sizes[AZ_PUZZLE_SIZES]; ///< For longer and longer puzzles.
    double view_radius;                  ///< 0 for a little more than a board is wide.
} AzPuzzleSpace;

/// NULL past the last.
const AzPuzzleSpace *az_puzzle_space(int index);

/// NULL if there is none.
const AzPuzzleSpace *az_puzzle_space_named(const char *name);

static inline bool az_puzzle_space_is_tiling(const AzPuzzleSpace *space)
{
    return space->board_count == 0;
}
