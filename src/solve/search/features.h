// What the search tells states apart by, and which it takes to be further on.
//
// States with the same things on, off and carried, and the same score, are in one situation. Within
// that, a state lies in cells of several grids. Each grid rounds some places and turns, more or
// less finely, and ignores the rest.
#pragma once

#include "objects/stage.h"

/// What a grid looks at.
typedef enum AzGridKind {
    AZ_GRID_PUSHES,     ///< How blocks lie: see pushes.h. It has only the coarsest level.
    AZ_GRID_PLAYER,     ///< The player's place and size.
    AZ_GRID_EACH_THING, ///< Each other thing that has changed, by itself: a cell for each.
    AZ_GRID_EVERYTHING, ///< All of those together.
    AZ_GRID_KINDS
} AzGridKind;

enum {
    AZ_GRID_LEVELS = 4, ///< Each has cells half as wide as the one before.
    AZ_GRIDS = AZ_GRID_LEVELS * AZ_GRID_KINDS
};

/// Grids are numbered from the coarsest to the finest.
static inline int az_grid_level(int grid)
{
    return grid / AZ_GRID_KINDS;
}

static inline AzGridKind az_grid_kind(int grid)
{
    return (AzGridKind)(grid % AZ_GRID_KINDS);
}

/// The width of a cell, in the units of what lies in it.
double az_grid_grain(int grid);

/// Where time matters, the first way to a state may be too quick or leave too little behind. So the
/// search is also made at a slow pace, which lingers over each thing that first comes on.
typedef struct AzPace {
    bool slow;
    uint64_t ever_on; ///< If it is slow, az_on_bits for the whole way. It is part of the situation.
} AzPace;

typedef struct AzFeatureCell {
    int grid;
    uint64_t key; ///< It differs between grids and between situations.
} AzFeatureCell;

/// Starts zeroed.
typedef struct AzFeatures {
    uint64_t situation;
    double score;                  ///< About one for each thing that is as some condition wants it.
    AZ_ARRAY(AzFeatureCell) cells; ///< Those of each kind come coarsest first.
} AzFeatures;

/// `first` is where the search began.
void az_find_features(AzFeatures *features, const AzStage *stage, const AzState *first,
                      AzPace pace);

/// The situation must have been found.
void az_features_add_cell(AzFeatures *features, int level, AzGridKind kind, AzHash hash);

/// Changes when anything goes on or off or is taken. It is quick enough for every tick.
uint64_t az_switched_key(const AzStage *stage);

/// A bit for each thing that is on. Beyond 64 objects, some share one.
uint64_t az_on_bits(const AzStage *stage);

bool az_has_condition(const AzObject *object);

/// The ticks that conditions have yet to dwell for, of those that are counting.
int az_dwell_left(const AzStage *stage);
