// A stage on which moves are tried, with the exclusions kept to.
#pragma once

#include "solve/exclusions.h"

/// One input, held for some ticks. A press acts on the first of them.
typedef struct AzSearchMove {
    AzInput input;
    int ticks;
} AzSearchMove;

typedef AZ_ARRAY(AzSearchMove) AzSearchMoves;

/// Lengthens the last move instead, if it is the same walk or wait.
void az_search_moves_append(AzSearchMoves *moves, AzSearchMove move);

typedef struct AzTrial {
    AzStage stage;
    const AzExclusions *without;
    AzEventLog log;
    bool lost;     ///< The game is lost, an exclusion was broken, or nobody is left to walk.
    int64_t ticks; ///< In all, as a measure of work.
} AzTrial;

/// Sets up a zeroed trial, which must not move afterwards. It borrows both.
void az_trial_start(AzTrial *trial, const AzLevel *level, const AzExclusions *without);

void az_trial_restore(AzTrial *trial, const AzState *state);

static inline bool az_trial_is_over(const AzTrial *trial)
{
    return trial->lost || trial->stage.state.won;
}

static inline bool az_trial_is_won(const AzTrial *trial)
{
    return !trial->lost && trial->stage.state.won;
}

/// Plays one tick of a move. `index` counts the move's ticks from 0.
void az_trial_tick(AzTrial *trial, AzInput input, int index);

/// Whose place matters most: the player, or else the object that is looked from.
AzObjectId az_walker(const AzStage *stage);

/// The input that walks that way at full speed. It is rounded, so that a replay's text is short.
AzInput az_walk_input(AzVec2 direction);

void az_trial_release(AzTrial *trial);
