// Changing the floor itself: adding and growing patches, and joining their edges.
//
// A flat space of one patch has no edges or links of its own to change. If an edit needs those, the
// space is first written out as that patch and its seams.
#pragma once

#include "map/edit/borders.h"
#include "map/edit/edit.h"

/// Adds a patch, and sews it to the border in place of whatever was there: by a doorway of that
/// width, or with 0 by all of it.
bool az_edit_grow(AzEdit *edit, AzBorder border, int sides, double curvature, double width);

/// Zeroed, a seam takes all of the shorter edge, and as much of the longer.
typedef struct AzSeamStyle {
    bool mirror;
    bool resizes; ///< It takes all of both, and resizes if their lengths differ.
    double width; ///< Of a doorway, or 0.
} AzSeamStyle;

/// Likewise replaces the seams that were in its way. A hole is sewn whole, and changes size to fit.
bool az_edit_join(AzEdit *edit, AzBorder first, AzBorder second, AzSeamStyle style);

/// Takes out the seam at the border's place.
bool az_edit_unjoin(AzEdit *edit, AzBorder border);

typedef enum AzNewFloor {
    AZ_NEW_RECT,
    AZ_NEW_REGULAR,
    AZ_NEW_SPACE,
    AZ_NEW_BOARD,
    AZ_NEW_FLOORS
} AzNewFloor;

/// It is sewn to nothing.
void az_edit_add_floor(AzEdit *edit, AzNewFloor kind);

/// The items that two of the level's patches are, once those that are `wanted` have been written
/// out.
bool az_edit_find_floors(AzEdit *edit, const AzPatchId patches[2], const bool wanted[2],
                         AzItem floors[2]);
