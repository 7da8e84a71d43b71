// The states that the search has kept, and the choice of which to go on from. Any number of threads
// may call these at once.
//
// A state is kept if it is the first in some cell, and is queued under its situation and the
// coarsest such grid. Queues are picked at random. A queue's chance is greater for a higher score
// and a coarser grid, and falls as it is drawn and as its states are gone over again. So effort
// moves to finer grids by itself wherever the coarse ones have run dry.
#pragma once

#include "solve/search/delta.h"
#include "solve/search/features.h"
#include "solve/search/trial.h"

typedef struct AzNode AzNode;

/// How a state was come to.
typedef struct AzNodeOrigin {
    const AzNode *parent; ///< NULL for the first.
    AzSearchMove move;    ///< From the parent.
    AzPace pace;
} AzNodeOrigin;

/// It never changes or moves once it is made.
struct AzNode {
    AzNodeOrigin origin;
    uint64_t delta[]; ///< Its state.
};

typedef struct AzArchive AzArchive;

/// A place in a queue that a state has been promised.
typedef struct AzClaim {
    int queue; ///< AZ_NONE if the state is not worth keeping.
    int grid;
} AzClaim;

typedef struct AzPick {
    const AzNode *node;
    int grid;
    int visits; ///< How often it has been picked before.
} AzPick;

AzArchive *az_archive_create(size_t most_bytes);
void az_archive_destroy(AzArchive *archive);

/// Marks the state's cells as taken if it is to be kept.
AzClaim az_archive_claim(AzArchive *archive, const AzFeatures *features);

/// Makes a node, which lives as long as the archive. With no claim it is only a step on the way to
/// others, and is never picked.
const AzNode *az_archive_add(AzArchive *archive, AzClaim claim, AzNodeOrigin origin,
                             const AzPackedWords *delta);

/// `shares` are two random numbers from 0 up to 1. A node must have been queued.
AzPick az_archive_pick(AzArchive *archive, AzVec2 shares);

bool az_archive_is_full(AzArchive *archive);
