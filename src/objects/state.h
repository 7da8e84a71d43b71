// All that a tick can change. Together with the level, it fixes everything that follows.
#pragma once

#include "objects/event.h"
#include "objects/input.h"
#include "physics/object.h"

/// A point that a cord was laid through.
typedef struct AzKnot {
    int key;
    AzPose pose; ///< The key's, carried from the spool along the cord.
    AzVec2 leg;  ///< To the next knot, or from the last one to the key.
} AzKnot;

/// Starts zeroed.
typedef struct AzState {
    AzObjects objects;              ///< The map's keep their indices. Added ones follow.
    AZ_ARRAY(AzListener) listeners; ///< By subject, and then in the order that they were added.
    AZ_ARRAY(AzKnot) knots;         ///< By key, and then from the spool on.
    /// The player's inputs, in a level with a link to the past. An earlier self repeats them.
    AZ_ARRAY(AzRun) life;
    int went_back; ///< The tick on which the player did, or 0.
    int earlier_self;
    int eye;
    int tick; ///< Since the start, or the last restart.
    bool won;
} AzState;

/// Reuses the memory that `to` has.
void az_state_copy(AzState *to, const AzState *from);

void az_state_release(AzState *state);

size_t az_state_packed_size(const AzState *state);

/// Writes it as one block, which may be moved. That must be aligned as a double is.
void az_state_pack(const AzState *state, char *block);

/// The result borrows from the block, and is only to be read.
AzState az_state_unpack(char *block);

/// Equal for equal states within one build. Another maths library may round differently.
uint64_t az_state_hash(const AzState *state);
