// Making a new board puzzle. docs/generating.md says what it will be like.
#pragma once

#include "base/error.h"
#include "solve/generate/space.h"
#include "solve/problem.h"

#define AZ_USUAL_PUZZLE_PUSHES 15
#define AZ_MOST_PUZZLE_PUSHES 100

typedef struct AzGenerateDesc {
    const AzPuzzleSpace *space;
    uint32_t seed;
    int pushes;                ///< The fewest that it may need, from 1 to AZ_MOST_PUZZLE_PUSHES.
    const char *title;         ///< Of the map, before its seed. NULL for the space's own.
    const char *assets_folder; ///< For loading the map, to check it.
    /// These can only cancel it, and are asked every few milliseconds. The search ends by itself,
    /// after an amount of work that is the same on every machine.
    AzSolveLimits limits;
} AzGenerateDesc;

typedef struct AzGenerated {
    char *map; ///< The text of its file.
    AzReplay solution;
    int pushes; ///< The fewest that win it.
} AzGenerated;

/// The same space, seed and pushes always give the same map. Fails, and leaves nothing to release,
/// if it is cancelled or finds no such puzzle. Any thread may call it.
bool az_generate(const AzGenerateDesc *desc, AzGenerated *puzzle, AzError *error);

void az_generated_release(AzGenerated *puzzle);
