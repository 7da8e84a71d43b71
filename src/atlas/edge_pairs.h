// What an atlas has to label: the edges that are sewn together, but lie apart on the page.
//
// Links that run on from each other on both sides, as round a rim, make one pair of edges.
#pragma once

#include "atlas/atlas.h"

/// A place on one edge of a pair, on the page.
typedef struct AzEdgeMark {
    AzVec2 at;
    AzVec2 along;   ///< A unit vector. On the two edges, these are the directions that meet.
    AzVec2 outward; ///< A unit vector, away from the floor that leads to the edge.
    double length;  ///< Of the whole edge.
    bool in_floor;  ///< There is floor behind the edge too.
} AzEdgeMark;

typedef struct AzEdgePair {
    AzEdgeMark marks[2]; ///< The same point of the world, halfway along.
    int equator_of;      ///< The chart whose equator it is, or AZ_NONE if it is made of links.
} AzEdgePair;

/// Starts zeroed.
typedef struct AzEdgePairs {
    AZ_ARRAY(AzEdgePair) pairs;
    /// For each link, its pair. AZ_NONE if it is closed, lies against its partner, or either is
    /// left out.
    AzInts pair_of_link;
} AzEdgePairs;

void az_edge_pairs_find(AzEdgePairs *pairs, const AzAtlas *atlas, const AzWorld *world);

void az_edge_pairs_release(AzEdgePairs *pairs);
