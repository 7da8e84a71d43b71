// Keeping each shunt's links as its object says. A shunt waits until it can change safely, as a
// door waits to close.
#pragma once

#include "objects/stage.h"

/// Takes each object's first state as sewn already.
void az_shunts_start(AzStage *stage);

/// Makes the world's faces agree with the state.
void az_shunts_restore(AzStage *stage);

/// Re-sews those whose objects have changed, unless a body or a cord lies across one of the links,
/// something would be cut off from the rest of the world, or the player must not see it and does.
void az_shunts_update(AzStage *stage);
