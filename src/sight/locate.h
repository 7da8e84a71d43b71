// Where a piece of the visibility tree shows a point.
#pragma once

#include "sight/sight.h"

typedef struct AzSighting {
    double u;
    double distance; ///< From the tree's eye, in its units.
    AzVec3 heading;  ///< Of the ray, as it passes the point.
} AzSighting;

/// Where ray `u` passes nearest to a point of the piece's patch, whether or not that is in the
/// piece.
AzSighting az_piece_pass(const AzPiece *piece, double u, AzVec3 point);

/// Writes the point's images in the piece, and returns how many. One that is within `slack` of a
/// neighbour, in u or in distance, may be found there too.
int az_piece_locate(const AzPiece *piece, const AzWorld *world, AzVec3 point, double slack,
                    AzSighting images[2]);
