// The model of a part that has no formula: the shape that it would take if it were made of paper.
//
// Each edge is a spring of its length on the floor, and the sheet resists bending a little, except
// along a seam between two cone points, where a cube has its creases.
#pragma once

#include "atlas/model/part.h"

/// Sets the part's positions, and returns how far they are from true: the root mean square of the
/// strain in its edges. A floor with handles cannot be made of paper, so for that
/// it does nothing, and returns AZ_FAR.
double az_relax(const AzPart *part);
