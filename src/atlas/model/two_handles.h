// The model of an octagon with its opposite sides sewn: two doughnuts that run together.
#pragma once

#include "atlas/model/part.h"

/// Returns false, and does nothing, unless the part is such an octagon.
bool az_shape_two_handles(const AzPart *part);
