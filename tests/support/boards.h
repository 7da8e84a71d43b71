// Boards for tests, and playing them a tile at a time.
#pragma once

#include "objects/types/board.h"
#include "support/play.h"

/// One move for each of the letters E, N, W and S: a side of the tile that the player is on.
void play_moves(AzGame *game, const char *moves);

void play_move(AzGame *game, int side);

/// `count` boards of 2 × 2 round their north-east corners. `rows` and `legend` are the first's.
AzLevel *make_board_cone(int count, const char *rows, const char *legend);

/// Cycles through each wrap, a cone, a saddle, and curved tilings, with blocks strewn at random.
AzLevel *random_board(int seed);
