#include "game/replay.h"

void az_replay_append(AzReplay *replay, AzInput input, int ticks)
{
    if (input.press != 0 && ticks > 0) {
        int end = az_replay_length(replay) + 1;
        AZ_PUSH(*replay, (AzRun){input, end});
        ticks--;
    }
    if (ticks <= 0) {
        return;
    }
    int end = az_replay_length(replay) + ticks;
    const AzInput *last = replay->count > 0 ? &replay->items[replay->count - 1].input : NULL;
    if (last && last->press == 0 && last->move.x == input.move.x && last->move.y == input.move.y) {
        replay->items[replay->count - 1].end = end;
    } else {
        AZ_PUSH(*replay, (AzRun){{.move = input.move}, end});
    }
}

static int run_at(const AzReplay *replay, int tick)
{
    int low = 0;
    for (int high = replay->count - 1; low < high;) {
        int middle = low + (high - low) / 2;
        if (replay->items[middle].end <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

AzInput az_replay_at(const AzReplay *replay, int tick)
{
    return replay->items[run_at(replay, tick)].input;
}

void az_replay_truncate(AzReplay *replay, int length)
{
    if (length <= 0) {
        replay->count = 0;
    } else if (length < az_replay_length(replay)) {
        replay->count = run_at(replay, length - 1) + 1;
        replay->items[replay->count - 1].end = length;
    }
}
