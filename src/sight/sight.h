// The visibility tree: everything that the eye's rays meet, as pieces of the screen.
//
// A node is a fan that came into one patch through one chain of links. It is split into pieces
// with one exit each, and a piece that ends on a link has children. Nodes are taken nearest first,
// so a budget drops only the farthest, and a piece always comes after its parent. The tree is built
// afresh for each frame, into reused memory.
#pragma once

#include "world/split.h"

/// Each piece's wedge is to be widened by this angle, in radians, to close over the slivers that
/// the tree leaves out and over rounding in a shader.
#define AZ_SIGHT_OVERLAP 2e-6

typedef struct AzPiece {
    AzFan fan; ///< Measured from the middle of `extent`.
    int patch;
    int entry, exit; ///< Faces. The eye's own patch has no entry.
    AzCurve entry_curve, exit_curve;
    AzRange entry_extent, exit_extent;
    AzRange extent; ///< From the nearest entry to the farthest exit, or to the radius.
    int layer;      ///< How many links lie between it and the eye.
} AzPiece;

typedef struct AzSightDesc {
    AzPose eye;
    double radius;    ///< In the eye's own units.
    double tolerance; ///< How far anything may be out of place on a screen of that radius.
    int budget;       ///< The most nodes to take.
} AzSightDesc;

/// Starts zeroed.
typedef struct AzSight {
    AZ_ARRAY(AzPiece) pieces;
    int node_count;
    double reach; ///< All is there up to this distance: the radius, unless the budget ran out.

    AZ_ARRAY(struct AzNode) nodes;
    AzInts free_nodes;
    AZ_ARRAY(struct AzQueued) queue;
    AzSplit split;
} AzSight;

void az_sight_build(AzSight *sight, const AzWorld *world, const AzSightDesc *desc);

void az_sight_release(AzSight *sight);
