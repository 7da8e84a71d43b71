// Making one of Endless's puzzles in the background.
#pragma once

#include "app/app.h"
#include "base/job.h"
#include "content/endless.h"

/// Its files are temporary, and last until the job is released.
typedef struct AzMadePuzzle {
    AzEndlessChoice choice; ///< Its seed may be a later one than was asked for.
    char *path;             ///< Of the map, beside its solution. NULL if there is an `error`.
    int pushes;             ///< The fewest that win it.
    AzError error;
} AzMadePuzzle;

AzJob *az_puzzle_job_start(const AzApp *app, AzEndlessChoice choice);

/// NULL until it has finished. Accepts NULL.
const AzMadePuzzle *az_puzzle_job_result(AzJob *job);
