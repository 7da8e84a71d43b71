// Dividing what is left of a polygon, once convex holes have been taken out, into simple polygons.
//
// It adds no corners but those of the holes: each cut is a diagonal between two that are there.
#pragma once

#include "base/array.h"
#include "geometry/polygon.h"

typedef AZ_ARRAY(AzVec3) AzPointList;

/// A part of a hole's rim, with the floor on its left. Unless it is closed, it runs from one edge
/// of the polygon to another, well clear of their corners.
typedef struct AzArc {
    AzPointList points;
    bool closed;
} AzArc;

typedef AZ_ARRAY(AzArc) AzArcs;

/// The edge of a piece that starts at one of its corners.
typedef struct AzPieceEdge {
    int piece, index;
} AzPieceEdge;

/// Two edges that are the same diagonal.
typedef struct AzDiagonal {
    AzPieceEdge sides[2];
} AzDiagonal;

/// Starts zeroed.
typedef struct AzPartition {
    AZ_ARRAY(AzPointList) pieces; ///< Counter-clockwise, with at most AZ_MAX_CORNERS each.
    AZ_ARRAY(AzDiagonal) diagonals;
    double effort; ///< How many corners were looked at.
} AzPartition;

typedef struct AzPartitionDesc {
    double k;
    AzPolygon polygon; ///< Counter-clockwise.
    const AzArcs *arcs;
    const AzPointList *avoided; ///< No diagonal passes near one of these.
    double most_effort;
} AzPartitionDesc;

/// Returns false if it found no diagonal where one is needed, or ran out of effort. Either way,
/// release the partition afterwards.
bool az_partition(AzPartition *partition, const AzPartitionDesc *desc);

void az_partition_release(AzPartition *partition);
