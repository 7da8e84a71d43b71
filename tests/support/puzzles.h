// Random board puzzles, and the plainest way to play them: one step at a time, by the push rule.
#pragma once

#include "objects/types/board.h"
#include "support/play.h"

/// The text of a small map for make_map, to be freed: one board with any wrap, or a few sewn at
/// random. It has lone and joined blocks, at least one plate, and sometimes a Goal.
char *random_puzzle(Random *random);

typedef enum Step {
    STEP_REFUSED,
    STEP_WALKED,
    STEP_PUSHED,
} Step;

/// Moves the board's player through one side of its tile, and pushes what is there. `piece` gets
/// the one that is, or AZ_NONE.
Step take_step(AzBoard *board, int side, int *piece);

bool board_is_won(const AzBoard *board);
