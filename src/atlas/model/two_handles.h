// The model of an octagon with its opposite sides sewn: two doughnuts that run together.
#pragma once

#include "atlas/model/part.h"

/// The work of spreading the mesh evenly over that surface.
typedef struct AzTwoHandles AzTwoHandles;

/// Returns NULL, and does nothing, unless the part is such an octagon. It is borrowed.
AzTwoHandles *az_two_handles_create(const AzPart *part);

/// Returns true once it has set the part's positions.
bool az_two_handles_step(AzTwoHandles *shape);

/// Accepts NULL.
void az_two_handles_destroy(AzTwoHandles *shape);
