// Where a piece of the visibility tree shows a point.
#pragma once

#include "sight/sight.h"

typedef struct AzImage {
    double u;
    double distance; ///< From the tree's eye, in its units.
    AzVec3 heading;  ///< Of the ray, as it passes the point.
} AzImage;

/// Where ray `u` passes nearest to a point of the piece's patch, whether or not that is in the
/// piece.
AzImage az_piece_pass(const AzPiece *piece, double u, AzVec3 point);

/// Writes the point's images in the piece, and returns how many. One that is within `slack` of a
/// neighbour, in u or in distance, may be found there too.
int az_piece_locate(const AzPiece *piece, const AzWorld *world, AzVec3 point, double slack,
                    AzImage images[2]);
