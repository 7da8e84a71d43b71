// How good a puzzle a sketch is.
#pragma once

#include "solve/generate/sketch.h"
#include "solve/problem.h"

/// The score of a board that cannot be won, or that takes too much work to solve.
#define AZ_NO_SCORE INT32_MIN

typedef struct AzRating {
    int score;
    int pushes;
    /// It takes enough pushes, moves every piece and needs its geometry, so it may be offered.
    bool acceptable;
} AzRating;

typedef struct AzRater {
    int pushes;           ///< The fewest that will do.
    AzExclusions closing; ///< The seams without which the space would lie flat.
    int64_t most_work;    ///< For solving one board.
    int64_t work, states; ///< In all so far.
} AzRater;

/// The sketch must have its tiles.
AzRater az_rater_make(const AzSketch *sketch, int pushes, int64_t most_work);

void az_rater_release(AzRater *rater);

/// A board that cannot score `wanted` may be given less than it deserves, which saves solving it
/// again.
AzRating az_rate(AzRater *rater, const AzSketch *sketch, int wanted);
