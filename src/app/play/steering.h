// From what the controls ask for to the player's input. On a pure board that is one tile for each
// press, and among blocks anywhere else the keys run along the tiles.
#pragma once

#include "app/controls.h"
#include "game/game.h"
#include "solve/board/tile_steps.h"

/// Starts zeroed, but for `by_tiles`.
typedef struct AzSteering {
    bool by_tiles; ///< Only for a pure board.
    AzTileSteps steps;
    bool walking; ///< In the last tick, from one tile's centre to another's.
} AzSteering;

/// The input for the game's next tick. `asked` is what az_controls_tick last gave.
AzInput az_steering_input(AzSteering *steering, AzControls *controls, const AzGame *game,
                          AzInput asked);

/// How many ticks of the game are to run in this tick of real time. Nothing on a pure board depends
/// on time, so steps are made brisk by letting it run faster.
int az_steering_pace(const AzSteering *steering, const AzControls *controls);

/// Answers a click or a tap at the end of a walk from the player. By tiles, the player goes to that
/// tile if they can, and otherwise takes one step towards it.
void az_steering_click(AzSteering *steering, AzControls *controls, const AzGame *game,
                       AzVec2 offset);

/// Forgets all that was asked for and not yet done.
void az_steering_halt(AzSteering *steering, AzControls *controls);

void az_steering_release(AzSteering *steering);
