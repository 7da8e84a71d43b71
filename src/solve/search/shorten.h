// Making a way to win shorter and plainer, by trying changes and keeping those that still win.
#pragma once

#include "solve/search/trial.h"

/// `moves` must win from `first`, and still will. It stops after a bounded amount of work, or when
/// the limits' `keep_going` says to. `states` is only passed on to that.
void az_shorten(AzSearchMoves *moves, AzTrial *trial, const AzState *first,
                const AzSolveLimits *limits, int64_t states);
