// Sheaves: runs of narrow pieces that came in together and end at about the same distance.
//
// A curved wall is many short faces, so it cuts the view into long slivers. Those are slow to
// shade, and each has to be tried against all that lies in its patch. Short of the wall, one wide
// piece does for them all.
#pragma once

#include "render/view.h"
#include "sight/sight.h"

typedef struct AzSheaf {
    const AzPiece *pieces;
    int count;
    /// With more than one: all their rays, with no exit, as far as any of them goes;
    AzPiece whole;
    double clear; ///< and a distance that is short of every exit, and of any wall's shadow.
    bool smooth;  ///< They end on a wall that one curve fits.
    AzPiece wall; ///< If so, `whole` with that curve as its exit.
} AzSheaf;

/// Gathers the pieces from `first` on that belong together, which may be only that one.
void az_sheaf_gather(AzSheaf *sheaf, const AzSight *sight, const AzWorld *world, int first,
                     const AzView *view);
