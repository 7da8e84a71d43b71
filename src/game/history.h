// What rewinding needs: every input since the level began, and the state at some moments.
//
// Any other moment is reached by playing the inputs again from the keyframe before it. Keyframes
// share a fixed budget of memory, and thin out with age.
#pragma once

#include "game/replay.h"
#include "objects/state.h"

typedef struct AzKeyframe {
    int moment;   ///< How many inputs came before it.
    int at, size; ///< In the store.
} AzKeyframe;

/// Starts zeroed.
typedef struct AzHistory {
    AzReplay inputs;
    AZ_ARRAY(AzKeyframe) keyframes; ///< In order. The first is the start, and is never dropped.
    /// Their states, packed in the same order, with gaps where some were dropped.
    AZ_ARRAY(char) store;
    int pinned; ///< The moment of a keyframe that the inputs do not lead to. 0 for none.
} AzHistory;

/// Takes the memory that a long game needs, so that its ticks need not.
void az_history_reserve(AzHistory *history);

/// It borrows from the history, until that next changes.
AzState az_history_state(const AzHistory *history, const AzKeyframe *keyframe);

/// Whether enough has happened since the last keyframe to be worth another.
bool az_history_wants_keyframe(const AzHistory *history, int moment);

/// `moment` must be later than any that is kept.
void az_history_keep(AzHistory *history, int moment, const AzState *state);

/// Keeps for good a state that was changed from outside, just after the last input.
void az_history_pin(AzHistory *history, const AzState *state);

/// The last keyframe that is not after `moment`.
const AzKeyframe *az_history_find(const AzHistory *history, int moment);

/// Forgets all that came after `moment`, and returns the last keyframe that is left.
const AzKeyframe *az_history_cut(AzHistory *history, int moment);

/// The memory that it holds.
size_t az_history_bytes(const AzHistory *history);

void az_history_release(AzHistory *history);
