// The edges of a level's patches, as the pointer finds them and as a seam takes them.
#pragma once

#include "objects/level.h"

/// An edge of a patch. In a generated space it stands for the whole open edge that it is part of.
typedef struct AzBorder {
    AzPatchId patch;
    int index;
} AzBorder;

AzBorder az_border_nearest(const AzWorld *world, const AzPose *pose);

/// Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzBorder) AzBorders;

/// Every edge that a seam on this one would take.
AzBorders az_border_run(const AzLevel *level, AzBorder border);

/// With its front to the inside.
AzSegment az_border_segment(const AzWorld *world, AzBorder border);

/// The open edge of a space that it is part of, or NULL.
const char *az_border_name(const AzLevel *level, AzBorder border);
