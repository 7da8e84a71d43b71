// Turning a turtle's moves into walls, cut at every link.
#pragma once

#include "map/build/turtle.h"

/// `wall` is the pattern: all but its segment is copied.
void az_build_walls(AzDraft *draft, const AzMoves *moves, AzWall wall);

/// Adds the outline of all that is within `width`/2 of the moves.
void az_build_corridor(AzDraft *draft, const cJSON *source, const AzMoves *moves, double width,
                       AzWall wall);
