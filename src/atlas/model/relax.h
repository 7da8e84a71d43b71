// The model of a part that has no formula: the shape that it would take if it were made of paper.
//
// Each edge is a spring of its length on the floor, and the sheet resists bending a little, except
// along a seam between two cone points, where a cube has its creases.
#pragma once

#include "atlas/model/part.h"

/// Sets the part's positions, and returns how far they are from true: the root mean square of the
/// strain in its edges. Unless it is to start `afresh`, it starts from the positions that it has.
double az_relax(const AzPart *part, bool afresh);
