#include "game/history.h"

#define KEYFRAME_BUDGET_BYTES (20 << 20)

/// Nine minutes of an input that changes on every tick.
#define RESERVED_RUNS 65536

/// However large the state, or small.
#define FEWEST_KEYFRAMES 4
#define MOST_KEYFRAMES 1024

/// In ticks. A level with many objects waits longer, so that copying them costs little for each
/// tick.
#define SHORTEST_INTERVAL 60
#define BYTES_FOR_EACH_TICK 5000

static const AzKeyframe *last_keyframe(const AzHistory *history)
{
    return &history->keyframes.items[history->keyframes.count - 1];
}

bool az_history_wants_keyframe(const AzHistory *history, int moment)
{
    const AzKeyframe *last = last_keyframe(history);
    int interval = moment - last->moment;
    return interval >= SHORTEST_INTERVAL && interval >= last->size / BYTES_FOR_EACH_TICK;
}

void az_history_reserve(AzHistory *history)
{
    AZ_RESERVE(history->inputs, RESERVED_RUNS);
    AZ_RESERVE(history->keyframes, MOST_KEYFRAMES);
    AZ_RESERVE(history->store, KEYFRAME_BUDGET_BYTES);
}

AzState az_history_state(const AzHistory *history, const AzKeyframe *keyframe)
{
    return az_state_unpack(history->store.items + keyframe->at);
}

// The keyframe whose loss leaves the smallest gap for its age. Gaps then grow as the square root of
// age: short where rewinding usually goes, and never long enough to stall it.
static int cheapest_to_drop(const AzHistory *history, int now)
{
    const AzKeyframe *keyframes = history->keyframes.items;
    int best = 1;
    double least = AZ_FAR;
    for (int i = 1; i + 1 < history->keyframes.count; i++) {
        double gap = keyframes[i + 1].moment - keyframes[i - 1].moment;
        double loss = gap * gap / (now - keyframes[i].moment);
        if (loss < least && keyframes[i].moment != history->pinned) {
            best = i;
            least = loss;
        }
    }
    return best;
}

static int bytes_in_use(const AzHistory *history)
{
    int bytes = 0;
    AZ_EACH (const AzKeyframe, keyframe, history->keyframes) {
        bytes += keyframe->size;
    }
    return bytes;
}

static void drop_one(AzHistory *history, int now)
{
    int index = cheapest_to_drop(history, now);
    AZ_ERASE(history->keyframes, index, 1);
}

static void close_gaps(AzHistory *history)
{
    history->store.count = 0;
    AZ_EACH (AzKeyframe, keyframe, history->keyframes) {
        memmove(history->store.items + history->store.count, history->store.items + keyframe->at,
                (size_t)keyframe->size);
        keyframe->at = history->store.count;
        history->store.count += keyframe->size;
    }
}

void az_history_keep(AzHistory *history, int moment, const AzState *state)
{
    int size = (int)az_state_packed_size(state);
    if (history->keyframes.count >= MOST_KEYFRAMES) {
        drop_one(history, moment);
    }
    // Closing the gaps takes a moment, so it makes room for a good while.
    bool full = history->store.count + size > KEYFRAME_BUDGET_BYTES;
    while (full && history->keyframes.count >= FEWEST_KEYFRAMES &&
           bytes_in_use(history) + size > KEYFRAME_BUDGET_BYTES / 8 * 7) {
        drop_one(history, moment);
    }
    if (full || history->store.count / 2 > bytes_in_use(history)) {
        close_gaps(history);
    }
    int end = history->store.count + size;
    if (end > KEYFRAME_BUDGET_BYTES / 4) { // Doubling would go past the budget.
        AZ_RESERVE(history->store, KEYFRAME_BUDGET_BYTES);
    }
    AZ_RESERVE(history->store, end);
    az_state_pack(state, history->store.items + history->store.count);
    AZ_PUSH(history->keyframes, (AzKeyframe){moment, history->store.count, size});
    history->store.count = end;
}

void az_history_pin(AzHistory *history, const AzState *state)
{
    history->pinned = az_replay_length(&history->inputs);
    az_history_keep(history, history->pinned, state);
}

const AzKeyframe *az_history_find(const AzHistory *history, int moment)
{
    const AzKeyframe *keyframe = last_keyframe(history);
    while (keyframe->moment > moment) {
        keyframe--;
    }
    return keyframe;
}

const AzKeyframe *az_history_cut(AzHistory *history, int moment)
{
    az_replay_truncate(&history->inputs, moment);
    history->keyframes.count =
        (int)(az_history_find(history, moment) - history->keyframes.items) + 1;
    history->store.count = last_keyframe(history)->at + last_keyframe(history)->size;
    return last_keyframe(history);
}

size_t az_history_bytes(const AzHistory *history)
{
    return AZ_BYTES(history->inputs) + AZ_BYTES(history->keyframes) + AZ_BYTES(history->store);
}

void az_history_release(AzHistory *history)
{
    AZ_RELEASE(history->keyframes);
    AZ_RELEASE(history->inputs);
    AZ_RELEASE(history->store);
}
