// A sequence of inputs, one for each tick, kept as runs of equal ones.
#pragma once

#include "base/array.h"
#include "objects/input.h"

/// Starts zeroed. Release it with AZ_RELEASE. A run with a press is one tick long.
typedef AZ_ARRAY(AzRun) AzReplay;

static inline int az_replay_length(const AzReplay *replay)
{
    return replay->count > 0 ? replay->items[replay->count - 1].end : 0;
}

/// A press acts on the first of the ticks.
void az_replay_append(AzReplay *replay, AzInput input, int ticks);

/// `tick` counts from 0, and must be within the replay.
AzInput az_replay_at(const AzReplay *replay, int tick);

/// Keeps the first `length` ticks.
void az_replay_truncate(AzReplay *replay, int length);
