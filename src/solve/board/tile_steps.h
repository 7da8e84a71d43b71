// Playing a pure board one tile at a time. It only makes inputs, so the rules and the replays are
// those of walking freely.
#pragma once

#include "objects/types/board.h"
#include "objects/types/board_steering.h"

/// Starts zeroed.
typedef struct AzTileSteps {
    bool moving;
    AzBoardMove move;
    int from, last_act; ///< The tile that the move began on, and the state's `last_act` then.
    bool was_refused;   ///< The last step was a push that did not move,
    int refused_side;   ///< at this side.

    bool has_route;
    AzInts sides;    ///< For each tile, the side that leads towards the route's end, or AZ_NONE.
    AzInts frontier; ///< Scratch.
} AzTileSteps;

/// Whether the level is a pure board with something to push.
bool az_is_pure_board(const AzStage *stage);

/// Gives the next tick's input, or returns false if no move is under way.
bool az_tile_steps_steer(AzTileSteps *steps, const AzStage *stage, AzInput *input);

/// Begins a move to the next tile, or a push, in the direction nearest to one in the player's
/// frame. With a zero one it goes on along the route, or else only to the centre of its tile. A
/// step that `repeats`, because a key is held, waits for the route and does not try a refused push
/// again.
void az_tile_steps_begin(AzTileSteps *steps, const AzStage *stage, AzVec2 direction, bool repeats);

/// Finds a shortest route to a tile that pushes nothing. Returns false if there is none.
bool az_tile_steps_find_route(AzTileSteps *steps, const AzStage *stage, int tile);

/// Gives up the move and the route. Call it when the game is put back to another moment.
void az_tile_steps_stop(AzTileSteps *steps);

void az_tile_steps_release(AzTileSteps *steps);
