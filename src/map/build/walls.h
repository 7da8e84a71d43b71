// Turning a turtle's moves into walls, cut at every link.
#pragma once

#include "map/build/turtle.h"

/// A track that is shorter than this only touches its patch.
#define AZ_SHORTEST_TRACK 1e-7

/// In all of these, `wall` is the pattern: all but its segment is copied. A part that is too short
/// for a map to write is made longer.
void az_add_wall_part(AzDraft *draft, AzPatchId patch, AzVec3 left, AzVec3 right, AzWall wall);

void az_build_wall(AzDraft *draft, AzMove move, AzWall wall);
void az_build_walls(AzDraft *draft, const AzMoves *moves, AzWall wall);
