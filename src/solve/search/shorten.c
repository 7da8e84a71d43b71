#include "solve/search/shorten.h"

/// All the changes together may cost as many ticks as this.
#define MOST_TICKS 1000000

/// The last move may go on for this much longer, since a change before it may leave it short.
#define OVERRUN (AZ_TICKS_PER_SECOND / 2)

#define TICKS_BETWEEN_ASKING 64

typedef struct Shortener {
    AzSearchMoves *moves;
    AzTrial *trial;
    const AzSolveLimits *limits;
    int64_t states, last_tick;
    bool stopped;
    AzState before;        ///< At the start of the move that is being changed.
    AzSearchMoves changed; ///< From that move on.
} Shortener;

/// Where the player went, in their own frame, and how fast they would have gone in the open.
typedef struct Journey {
    AzVec2 moved;
    double speed; ///< For each tick.
} Journey;

static int ticks_of(const AzSearchMove *moves, int count)
{
    int ticks = 0;
    for (int i = 0; i < count; i++) {
        ticks += moves[i].ticks;
    }
    return ticks;
}

static bool may_go_on(Shortener *shortener)
{
    const AzSolveLimits *limits = shortener->limits;
    int64_t ticks = shortener->trial->ticks;
    if (!shortener->stopped && ticks % TICKS_BETWEEN_ASKING == 0) {
        AzSolveProgress progress = {.states = shortener->states, .found = true};
        shortener->stopped = ticks > shortener->last_tick ||
                             (limits->keep_going && !limits->keep_going(limits->context, progress));
    }
    return !shortener->stopped;
}

// Returns how many of the move's ticks were played.
static int play(Shortener *shortener, AzSearchMove move, Journey *journey)
{
    AzTrial *trial = shortener->trial;
    int tick = 0;
    while (tick < move.ticks && !az_trial_is_over(trial) && may_go_on(shortener)) {
        az_trial_tick(trial, move.input, tick++);
        const AzObject *walker = az_stage_object(&trial->stage, az_walker(&trial->stage));
        journey->moved = az_add2(journey->moved, walker->moved);
        journey->speed = az_max(journey->speed, az_length2(walker->velocity) * AZ_TICK_SECONDS);
    }
    return tick;
}

// Puts `instead` in place of `count` moves from `start`, if that wins sooner, or as soon with fewer
// moves. A move of no ticks is none.
static bool try_change(Shortener *shortener, int start, int count, AzSearchMove instead)
{
    AzSearchMoves *moves = shortener->moves;
    AzSearchMoves *changed = &shortener->changed;
    Journey journey = {0};
    changed->count = 0;
    az_trial_restore(shortener->trial, &shortener->before);
    for (int i = start + count - 1; i < moves->count; i++) {
        AzSearchMove move = i < start + count ? instead : moves->items[i];
        int most = i == moves->count - 1 ? move.ticks + OVERRUN : move.ticks;
        move.ticks = play(shortener, (AzSearchMove){.input = move.input, .ticks = most}, &journey);
        if (move.ticks > 0) {
            az_search_moves_append(changed, move);
        }
    }
    int old_count = moves->count - start;
    int saved =
        ticks_of(moves->items + start, old_count) - ticks_of(changed->items, changed->count);
    if (!az_trial_is_won(shortener->trial) || saved < 0 ||
        (saved == 0 && changed->count >= old_count)) {
        return false;
    }
    moves->count = start;
    AZ_EACH (const AzSearchMove, move, *changed) {
        AZ_PUSH(*moves, *move);
    }
    return true;
}

// One straight walk to where some moves end. On a curved floor it only comes near.
static AzSearchMove straight_walk(Shortener *shortener, int start, int count)
{
    Journey journey = {0};
    az_trial_restore(shortener->trial, &shortener->before);
    for (int i = start; i < start + count; i++) {
        play(shortener, shortener->moves->items[i], &journey);
    }
    if (journey.speed == 0) {
        return (AzSearchMove){0};
    }
    double ticks = az_min(az_length2(journey.moved) / journey.speed, MOST_TICKS);
    return (AzSearchMove){.input = az_walk_input(journey.moved), .ticks = (int)lround(ticks)};
}

static bool improve(Shortener *shortener, int start, int count)
{
    AzSearchMove straight = straight_walk(shortener, start, count);
    AzSearchMove first = shortener->moves->items[start];
    if (count > 1 || straight.ticks < first.ticks) {
        if (try_change(shortener, start, count, straight)) {
            return true;
        }
    }
    first.ticks = first.ticks * 2 / 3;
    return count == 1 && first.input.press == 0 && try_change(shortener, start, 1, first);
}

// Tries to improve on runs of that many moves. Returns whether any changed.
static bool sweep(Shortener *shortener, const AzState *first, int count)
{
    const AzSearchMoves *moves = shortener->moves;
    bool improved = false;
    az_state_copy(&shortener->before, first);
    for (int start = 0; start + count <= moves->count && !shortener->stopped; start++) {
        // Long runs that begin close together are much alike.
        while (start % (1 + count / 4) == 0 && start + count <= moves->count &&
               improve(shortener, start, count)) {
            improved = true;
        }
        az_trial_restore(shortener->trial, &shortener->before);
        if (start < moves->count) {
            play(shortener, moves->items[start], &(Journey){0});
        }
        az_state_copy(&shortener->before, &shortener->trial->stage.state);
    }
    return improved;
}

void az_shorten(AzSearchMoves *moves, AzTrial *trial, const AzState *first,
                const AzSolveLimits *limits, int64_t states)
{
    Shortener shortener = {.moves = moves,
                           .trial = trial,
                           .limits = limits,
                           .states = states,
                           .last_tick = trial->ticks + MOST_TICKS};
    for (bool improved = true; improved && !shortener.stopped;) {
        improved = false;
        for (int count = moves->count; count > 0; count = count * 2 / 3) {
            improved |= sweep(&shortener, first, count);
        }
    }
    az_state_release(&shortener.before);
    AZ_RELEASE(shortener.changed);
}
