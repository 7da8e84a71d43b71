// Making one of Endless's puzzles, and writing its files, on another thread.
#pragma once

#include "app/app.h"
#include "app/job.h"
#include "content/endless.h"

/// The job's result. Its files are temporary, and last until the job is released.
typedef struct AzMadePuzzle {
    AzEndlessChoice choice; ///< Its seed may be a later one than was asked for.
    char *path;             ///< Of the map, beside its solution. NULL if there is an `error`.
    int pushes;             ///< The fewest that win it.
    AzError error;

    char *world_title, *assets_folder, *folder;
} AzMadePuzzle;

AzJob *az_puzzle_job_start(const AzApp *app, AzEndlessChoice choice);
