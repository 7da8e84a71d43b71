// One thread's part of the search: it picks a kept state, tries moves from it, and gives what it
// finds to the archive.
#pragma once

#include "solve/search/archive.h"
#include "solve/search/pushes.h"

/// Fill in the first fields, and start the trial.
typedef struct AzExplorer {
    AzArchive *archive;
    const AzState *first;        ///< Where the search began,
    const AzPackedWords *packed; ///< and the same, packed.
    AzHash random;               ///< Any seed.
    /// Asked after every few ticks, with the states that were looked at since it was last asked.
    bool (*may_go_on)(void *context, int states);
    void *context;
    AzTrial trial;

    const AzNode *winner; ///< Set when a move wins.
    bool stopped;

    // Scratch.
    const AzNode *at;    ///< The last node on the way to the trial's state,
    AzSearchMoves since; ///< and the moves from there.
    AzPace pace;
    AzFeatures features;
    AzPushes picked_pushes, pushes;
    AzInts route;
    AzPackedWords picked, words, delta;
    int states;
} AzExplorer;

/// Puts the first state in an empty archive.
void az_explorer_begin(AzExplorer *explorer);

/// Goes on from one state. Returns false once it has won or been told to stop.
bool az_explore(AzExplorer *explorer);

void az_explorer_release(AzExplorer *explorer);
