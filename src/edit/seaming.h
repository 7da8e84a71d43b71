// Changing the floor itself: growing patches, sewing edges, and standing links on it.
//
// A flat space of one patch has no edges or links of its own to change. If an edit needs those, the
// space is first written out as that patch and its seams.
#pragma once

#include "edit/edit.h"
#include "edit/snap.h"

/// An edge of a patch. In a generated space it stands for the whole open edge that it is part of.
typedef struct AzBorder {
    int patch, index;
} AzBorder;

AzBorder az_border_nearest(const AzWorld *world, const AzPose *pose);

/// Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzBorder) AzBorders;

/// Every edge that a seam on this one would take.
AzBorders az_border_run(const AzLevel *level, AzBorder border);

/// With its front to the inside.
AzSegment az_border_segment(const AzWorld *world, AzBorder border);

/// Adds a patch, and sews it to the border in place of whatever was there.
bool az_edit_grow(AzEdit *edit, AzBorder border, int sides, double curvature);

/// Likewise replaces the seams that either had. If their lengths differ, the new one resizes.
bool az_edit_sew(AzEdit *edit, AzBorder first, AzBorder second, bool mirror);

bool az_edit_unsew(AzEdit *edit, AzBorder border);

typedef enum AzNewFloor {
    AZ_NEW_RECT,
    AZ_NEW_REGULAR,
    AZ_NEW_SPACE,
    AZ_NEW_FLOORS
} AzNewFloor;

/// It is sewn to nothing.
void az_edit_add_floor(AzEdit *edit, AzNewFloor kind);

/// A free-standing link's ends in one patch, as seen by someone about to enter.
typedef struct AzDoorway {
    int patch;
    AzVec3 left, right;
} AzDoorway;

typedef struct AzLinkManner {
    bool mirror, resize, two_sided;
} AzLinkManner;

bool az_edit_link(AzEdit *edit, const AzDoorway ends[2], AzLinkManner manner);
