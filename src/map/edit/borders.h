// The edges of a level's patches, as the pointer finds them and as a seam takes them.
#pragma once

#include "geometry/fan.h"
#include "objects/level.h"

/// An edge of a patch. In a generated space it stands for the whole open edge that it is part of.
typedef struct AzBorder {
    AzPatchId patch;
    int index;
    double along; ///< A place on it, as a distance from its first corner.
} AzBorder;

/// The nearest edge of the pose's patch. In a space of several patches it is the nearest part of an
/// open edge, if one is near.
AzBorder az_border_nearest(const AzLevel *level, const AzPose *pose);

/// The edge that an outer face lies on, and the place of its middle.
AzBorder az_border_of_face(const AzWorld *world, const AzFace *face);

/// Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzBorder) AzBorders;

/// Every edge that a seam on this one would take, in order.
AzBorders az_border_run(const AzLevel *level, AzBorder border);

/// Of that whole run.
double az_border_run_length(const AzLevel *level, AzBorder border);

/// The part of the run that is that wide, and as nearly centred on the border's place as it can be.
/// It starts at a round number or a tile's corner, or lies in the middle. A width of 0 stands for
/// all of it.
AzRange az_border_part(const AzLevel *level, AzBorder border, double width);

/// With its front to the inside.
AzSegment az_border_segment(const AzWorld *world, AzBorder border);

/// The frame on it at a distance from its first corner, facing outwards.
AzFrame az_border_frame(const AzWorld *world, AzBorder border, double along);

/// The open edge of a space that it is part of, or NULL.
const char *az_border_name(const AzLevel *level, AzBorder border);
