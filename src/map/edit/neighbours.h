// Keeping sewn edges equal: when a floor changes size, what is sewn to it follows.
//
//     AzNeighbours neighbours = az_edit_note_neighbours(edit);
//     ... splice the floor's size ...
//     az_edit_fit_neighbours(edit, &neighbours, floor);
#pragma once

#include "map/edit/references.h"

typedef struct AzSewnEdge {
    AzSeamEnd end;
    double hole_curvature; ///< Of its floor, which the text may only imply.
    double old_length;     ///< 0 if the text does not tell.
    int changes;           ///< How often it has followed.
} AzSewnEdge;

/// The two edges of each seam that does not resize, in order.
typedef AZ_ARRAY(AzSewnEdge) AzNeighbours;

AzNeighbours az_edit_note_neighbours(const AzEdit *edit);

/// `changed` is the floor that was edited, or an item in it. An edge that cannot follow, such as a
/// tiling's rim, is left for the loader to object to. Releases `neighbours`.
void az_edit_fit_neighbours(AzEdit *edit, AzNeighbours *neighbours, AzItem changed);
