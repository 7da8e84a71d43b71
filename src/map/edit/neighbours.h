// Keeping sewn edges equal: when a floor changes size, what is sewn to it follows.
//
//     AzNeighbours neighbours = az_edit_measure_neighbours(edit);
//     ... splice the floor's size ...
//     az_edit_fit_neighbours(edit, &neighbours, floor);
#pragma once

#include "map/edit/edit.h"
#include "map/edit/seam_ends.h"

typedef struct AzSewnEdge {
    AzSeamEnd end;
    double hole_curvature; ///< Of its floor, which the text may only imply.
    double old_length;     ///< 0 if the text does not tell.
    double old_side;       ///< Of its rectangle, if it is only a part of that. Otherwise 0.
    int changes;           ///< How often it has followed.
} AzSewnEdge;

/// The two edges of each seam that does not resize, in order.
typedef AZ_ARRAY(AzSewnEdge) AzNeighbours;

AzNeighbours az_edit_measure_neighbours(const AzEdit *edit);

/// Moves a seam's end along its edge, if it takes only a part of that.
void az_edit_slide_part(AzEdit *edit, const AzSeamEnd *end, double distance);

/// Doorways keep their places, though the corners that they are measured from have moved.
/// `changed` is the floor that was edited, or an item in it. An edge that cannot follow, such as a
/// tiling's rim, is left for the loader to object to. Releases `neighbours`.
void az_edit_fit_neighbours(AzEdit *edit, AzNeighbours *neighbours, AzItem changed);
