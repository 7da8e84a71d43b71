// All that a tick can change. Together with the level, it fixes everything that follows.
#pragma once

#include "world/event.h"
#include "world/object.h"

/// Starts zeroed.
typedef struct AzState {
    AzObjects objects;              ///< The map's keep their indices. Added ones follow.
    AZ_ARRAY(AzListener) listeners; ///< By subject, and then in the order that they were added.
    int eye;
    int tick; ///< Since the start, or the last restart.
    bool won;
} AzState;

/// Reuses the memory that `to` has.
void az_state_copy(AzState *to, const AzState *from);

void az_state_release(AzState *state);

/// The memory that it holds.
size_t az_state_bytes(const AzState *state);

/// Equal for equal states within one build. Another maths library may round differently.
uint64_t az_state_hash(const AzState *state);
