// Groups of narrow pieces that come from one node and end at about the same distance.
//
// A curved wall is many short faces, so it cuts the view into long slivers. Those are slow to
// shade, and each has to be tried against all that lies in its patch. Short of the wall, one wide
// piece does for them all.
#pragma once

#include "render/view.h"
#include "sight/sight.h"

/// `whole` and `clear` are set only if there are several pieces, and `wall` only if `smooth`.
typedef struct AzPieceGroup {
    const AzPiece *pieces;
    int count;
    AzPiece whole; ///< Has all their rays and no exit, and reaches as far as any of them.
    double clear;  ///< Up to this distance no piece has ended, or is darkened by its wall.
    bool smooth;   ///< They all end on a wall that one curve fits.
    AzPiece wall;  ///< `whole`, with that curve as its exit.
} AzPieceGroup;

/// Gathers the pieces from `first` on that belong together, which may be only that one.
void az_piece_group_gather(AzPieceGroup *group, const AzSight *sight, const AzWorld *world,
                           int first, const AzView *view);
