// How a walking body comes to push a block.
#pragma once

#include "objects/stage.h"

/// A body must lean on a block for this long, so that a brush does not push.
#define AZ_LEAN_TICKS 6

/// Whether the body is following a block that it has pushed. Meanwhile it cannot steer.
bool az_is_pushing(const AzStage *stage, AzObjectId id);

/// The tile that a body is on, or that it is following a block onto. AZ_NONE if there is none.
int az_pusher_tile(const AzStage *stage, AzObjectId id);
