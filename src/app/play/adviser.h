// What the solver makes of a pure board as it is played: the next push, or else the last position
// that could still be won.
#pragma once

#include "app/play/advice_job.h"
#include "game/game.h"

typedef enum AzAdviserState {
    AZ_ADVISER_IDLE,
    AZ_ADVISER_THINKING,
    AZ_ADVISER_WINNABLE,     ///< `advice` says how.
    AZ_ADVISER_UNSURE,       ///< The board was too hard to answer in time.
    AZ_ADVISER_LOOKING_BACK, ///< It cannot be won, and earlier positions are being tried.
    AZ_ADVISER_LOST,         ///< Those have been tried too.
} AzAdviserState;

/// Starts zeroed. A position is numbered by the act of the game that ends it, and the present one
/// by their count.
typedef struct AzAdviser {
    AzAdviserState state;
    AzBoardAdvice advice;
    int pushes_back; ///< Once it is lost: to the last position known to be winnable, or 0 for none.

    AzJob *job;
    int start, present, last_act; ///< They tell when the position has changed.
    int first;                    ///< The first position since the last restart.
    int winnable, lost, trying;   ///< The answer lies from the first up to the second.
} AzAdviser;

/// Call it for each frame in which advice is wanted. It never waits.
void az_adviser_update(AzAdviser *adviser, const AzGame *game);

/// Goes back by `pushes_back`, which must not be 0.
void az_adviser_rewind(AzAdviser *adviser, AzGame *game);

/// Leaves it zeroed.
void az_adviser_release(AzAdviser *adviser);
