// Turning a pen's strides into walls, cut at every link.
#pragma once

#include "map/build/path.h"

/// `wall` is the pattern: all but its segment is copied.
void az_lay_strides(AzLoader *loader, const AzStrides *strides, AzWall wall);

/// Lays the outline of all that is within `width`/2 of the strides.
void az_lay_corridor(AzLoader *loader, const cJSON *source, const AzStrides *strides, double width,
                     AzWall wall);
