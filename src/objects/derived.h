// What a stage works out from its state: its sets of objects, the occupants of tiles, the world's
// faces and the collision index. Only the tick needs these; scripts use objects/stage.h.
#pragma once

#include "objects/stage.h"

/// Gives the stage its own faces and links to change, unless it has them. Most levels never change
/// one, and then a game costs no copy.
void az_derived_copy_faces(AzStage *stage);

void az_derived_add_to_sets(AzStage *stage, AzObjectId id);
void az_derived_remove_from_sets(AzStage *stage, AzObjectId id);

/// Each of these makes one thing agree with the state.
void az_derived_update_sets(AzStage *stage);
void az_derived_update_tiles(AzStage *stage);
void az_derived_update_faces(AzStage *stage);

/// Rebuilds the collision index, but only if walls have changed since it was built.
void az_derived_update_index(AzStage *stage);

void az_derived_update_all(AzStage *stage);
