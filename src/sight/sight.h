// The visibility tree: everything that the eye's rays meet, as pieces of the screen.
//
// A node is a fan that came into one patch through one chain of links. It is split into pieces
// with one exit each (all that lie beyond the rim count as one), and a piece that ends on a link
// has children. Nodes are taken nearest first, so a budget drops only the farthest, and a piece
// always comes after its parent. The tree is built afresh for each frame, into reused memory.
#pragma once

#include "world/split.h"

/// Each piece's wedge is to be widened by this angle, in radians, to close over the slivers that
/// the tree leaves out and over rounding in a shader.
#define AZ_SIGHT_OVERLAP 2e-6

typedef struct AzPiece {
    AzFan fan; ///< Measured from the middle of `extent`.
    AzPatchId patch;
    AzFaceId entry;                  ///< AZ_NONE in the eye's own patch.
    AzFaceId exit;                   ///< AZ_NONE if its rays reach the rim of the view first.
    AzCurve entry_curve, exit_curve; ///< Zeroed where there is no such face.
    AzRange entry_extent, exit_extent;
    AzRange extent; ///< From the nearest entry to the farthest exit, or to the radius.
    int layer;      ///< How many links lie between it and the eye.
    int node_fan;   ///< An index into `node_fans`, or AZ_NONE if its node has few pieces.
    AzRange rays;   ///< Its part of its node's fan.
} AzPiece;

typedef struct AzSightDesc {
    AzPose eye;
    double radius;      ///< In the eye's own units.
    double tolerance;   ///< How far anything may be out of place on a screen of that radius.
    int budget;         ///< The most nodes to take.
    double most_effort; ///< Ends it as the budget does, unless it is 0.
} AzSightDesc;

/// Starts zeroed.
typedef struct AzSight {
    AZ_ARRAY(AzPiece) pieces;
    AZ_ARRAY(AzFan) node_fans; ///< Of the nodes with many pieces, so that those can be joined.
    int node_count;
    double effort; ///< 1 for each face that a node looked at, and 8 for each piece.
    double reach;  ///< All is there up to this distance: the radius, unless the budget ran out.

    // Scratch.
    AZ_ARRAY(struct AzNode) nodes;
    AzInts free_nodes;
    AZ_ARRAY(struct AzQueued) queue;
    AzSplit split;
    AzInts near_faces;
} AzSight;

void az_sight_build(AzSight *sight, const AzWorld *world, const AzSightDesc *desc);

/// Joins consecutive pieces with the same `node_fan` into one, which has no exit.
AzPiece az_sight_join(const AzSight *sight, int first, int count, const AzWorld *world);

void az_sight_release(AzSight *sight);

/// The distance at which ray `u` meets the piece's exit, or AZ_FAR if it has none.
static inline double az_piece_exit_at(const AzPiece *piece, double u)
{
    return piece->exit != AZ_NONE ? az_curve_at(&piece->fan, &piece->exit_curve, u) : AZ_FAR;
}

/// The face that the piece ends on, or NULL.
static inline const AzFace *az_piece_exit(const AzPiece *piece, const AzWorld *world)
{
    return piece->exit != AZ_NONE ? az_world_face(world, piece->exit) : NULL;
}
