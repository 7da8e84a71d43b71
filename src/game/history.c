#include "game/history.h"

#define KEYFRAME_BUDGET_BYTES ((size_t)20 << 20)

/// However large the state, or small.
#define FEWEST_KEYFRAMES 4
#define MOST_KEYFRAMES 1024

/// In ticks. A level with many objects waits longer, so that copying them costs little for each
/// tick.
#define SHORTEST_INTERVAL 60
#define OBJECTS_FOR_EACH_TICK 8

static const AzKeyframe *last_keyframe(const AzHistory *history)
{
    return &history->keyframes.items[history->keyframes.count - 1];
}

bool az_history_wants_keyframe(const AzHistory *history, int moment)
{
    const AzKeyframe *last = last_keyframe(history);
    int interval = moment - last->moment;
    return interval >= SHORTEST_INTERVAL &&
           interval >= last->state.objects.count / OBJECTS_FOR_EACH_TICK;
}

static void drop(AzHistory *history, int index)
{
    az_state_release(&history->spare);
    history->spare = history->keyframes.items[index].state;
    AZ_ERASE(history->keyframes, index, 1);
}

// The keyframe whose loss leaves the smallest gap for its age. Gaps then grow as the square root of
// age: short where rewinding usually goes, and never long enough to stall it.
static int least_missed(const AzHistory *history, int now)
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

static size_t keyframe_bytes(const AzHistory *history)
{
    size_t bytes = AZ_BYTES(history->keyframes);
    AZ_EACH (const AzKeyframe, keyframe, history->keyframes) {
        bytes += az_state_bytes(&keyframe->state);
    }
    return bytes;
}

void az_history_keep(AzHistory *history, int moment, const AzState *state)
{
    while (history->keyframes.count >= MOST_KEYFRAMES ||
           (history->keyframes.count >= FEWEST_KEYFRAMES &&
            keyframe_bytes(history) > KEYFRAME_BUDGET_BYTES)) {
        drop(history, least_missed(history, moment));
    }
    AzKeyframe keyframe = {moment, history->spare};
    history->spare = (AzState){0};
    az_state_copy(&keyframe.state, state);
    AZ_PUSH(history->keyframes, keyframe);
}

void az_history_pin(AzHistory *history, const AzState *state)
{
    history->pinned = az_replay_length(&history->inputs);
    az_history_keep(history, history->pinned, state);
}

const AzKeyframe *az_history_cut(AzHistory *history, int moment)
{
    az_replay_truncate(&history->inputs, moment);
    while (last_keyframe(history)->moment > moment) {
        drop(history, history->keyframes.count - 1);
    }
    return last_keyframe(history);
}

size_t az_history_bytes(const AzHistory *history)
{
    return AZ_BYTES(history->inputs) + keyframe_bytes(history) + az_state_bytes(&history->spare);
}

void az_history_release(AzHistory *history)
{
    AZ_EACH (AzKeyframe, keyframe, history->keyframes) {
        az_state_release(&keyframe->state);
    }
    AZ_RELEASE(history->keyframes);
    AZ_RELEASE(history->inputs);
    az_state_release(&history->spare);
}
