// The model of a part that has no formula: the shape that it would take if it were made of paper.
//
// Each edge is a spring of its length on the floor, and the sheet resists bending a little, except
// along a seam between two cone points, where a cube has its creases.
#pragma once

#include "atlas/model/graph.h"

typedef struct AzRelaxation AzRelaxation;

/// NULL for a floor with handles, which cannot be made of paper. The part is borrowed.
AzRelaxation *az_relaxation_create(const AzPart *part, AzTopology topology);

/// Returns true once it has set the part's positions. `strain` then gets how far they are from
/// true: the root mean square of the strain in its edges.
bool az_relaxation_step(AzRelaxation *relaxation, double *strain);

/// Accepts NULL.
void az_relaxation_destroy(AzRelaxation *relaxation);
