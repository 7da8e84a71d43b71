// A first shape for any part: the one in which straight distances are most like those over its
// floor. This is multidimensional scaling, from the distances to a few landmarks.
#pragma once

#include "atlas/model/graph.h"

/// Sets a position for each node.
void az_spread_out(const AzGraph *graph, AzVec3 *nodes);
