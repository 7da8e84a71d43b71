// The puzzles that Endless offers, and the codes that players share them by.
#pragma once

#include "solve/generate/generate.h"

#include <time.h>

#define AZ_DIFFICULTY_COUNT 4

/// It fixes a puzzle.
typedef struct AzEndlessChoice {
    int world, difficulty;
    uint32_t seed;
} AzEndlessChoice;

typedef struct AzEndlessCode {
    char text[48]; ///< Such as "klein-hard-4711". It is fit to be a file's name.
} AzEndlessCode;

/// The worlds are the generator's spaces, less the plain room, which has no geometry to need.
int az_endless_world_count(void);
const AzPuzzleSpace *az_endless_world(int world);

const char *az_difficulty_name(int difficulty);

/// The fewest pushes that a puzzle of it takes.
int az_difficulty_pushes(int difficulty);

AzEndlessCode az_endless_code(AzEndlessChoice choice);

/// Reads a code, in either case and with any marks between its parts, or else a bare seed, which
/// keeps the world and the difficulty. If it is neither, nothing changes.
bool az_endless_parse(const char *text, AzEndlessChoice *choice);

/// The same for everyone on that date. The world changes daily, and weekends are harder.
AzEndlessChoice az_endless_daily(const struct tm *date);

/// `choice` fills in the space, seed and pushes of `desc`. If the seed gives no puzzle it goes on
/// to the next, and `choice` says which was used.
bool az_endless_make(AzEndlessChoice *choice, AzGenerateDesc desc, AzGenerated *puzzle,
                     AzError *error);
