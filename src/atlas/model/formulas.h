// The models that a formula gives. Each returns false, and does nothing, unless the part is of its
// kind.
#pragma once

#include "atlas/model/wrapped.h"

/// A sphere, true to scale.
bool az_shape_globe(const AzPart *part);

/// A projective plane as Boy's surface: a round one, or a rectangle with both pairs of sides
/// mirrored. `wrapped` is NULL unless the part is a rectangle.
bool az_shape_projective(const AzPart *part, const AzWrapped *wrapped);

/// A piece of the hyperbolic plane as Enneper's saddle.
bool az_shape_saddle(const AzPart *part);
