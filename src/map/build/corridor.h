// The walls of a corridor: a line that has a "width".
#pragma once

#include "map/build/turtle.h"

/// Adds the outline of all that is within `width`/2 of the moves. `wall` is the pattern for its
/// parts.
void az_build_corridor(AzDraft *draft, const cJSON *source, const AzMoves *moves, double width,
                       AzWall wall);
