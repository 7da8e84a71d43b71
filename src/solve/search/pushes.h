// The pushes that the player can walk to, where a map mixes blocks with other things.
#pragma once

#include "solve/board/puzzle.h"
#include "solve/search/features.h"

/// Starts zeroed.
typedef struct AzPushes {
    AZ_ARRAY(AzTileStep) possible; ///< Each is a step into a block that would move.

    AzBoard board;
    AzInts occupants;              ///< For each tile: its piece, a mark for a wall, or AZ_NONE.
    AZ_ARRAY(AzTileStep) arrivals; ///< For each tile: how a shortest walk comes to it.
    AzInts reached;                ///< The tiles that can be walked to, nearest first.
} AzPushes;

/// Whether the level has any blocks.
bool az_has_blocks(const AzStage *stage);

/// Replaces what `pushes` has with the stage as it stands.
void az_pushes_find(AzPushes *pushes, const AzStage *stage, const AzExclusions *without);

/// Adds the cell of AZ_GRID_PUSHES, and a point for each plate that is on.
void az_pushes_add_features(const AzPushes *pushes, const AzStage *stage, AzFeatures *features);

/// Replaces `sides` with those to go through, from the player's tile, to make a possible push.
void az_pushes_route(const AzPushes *pushes, AzTileStep push, AzInts *sides);

void az_pushes_release(AzPushes *pushes);
