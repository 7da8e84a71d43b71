// What becomes of a wall that was built where a hole is then cut.
#pragma once

#include "map/build/draft.h"
#include "objects/holes.h"

/// It runs on across the hole's collar and over its lens, where there are those. `centre` is the
/// hole's frame in the wall's uncut patch, whose curvature is k.
void az_add_wall_in_hole(AzDraft *draft, const AzHole *hole, double k, AzFrame centre, AzWall wall);
