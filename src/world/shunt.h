// Changing what is sewn to what while the game runs.
//
// Every link that a shunt can sew is in the world from the start, and those on one edge lie on top
// of each other. One that is not sewn is a wall if it lies on an edge that nothing else has taken,
// and is otherwise a face that stops nothing.
#pragma once

#include "world/world.h"

/// Sews the links of one state of an object's shunt, and unsews its others.
void az_world_shunt(AzWorld *world, int object, int state);

/// A portal's place: on a wall, a hair in front of it.
typedef struct AzPortal {
    int wall;     ///< A face, or AZ_NONE.
    double along; ///< To the left of its middle.
    double width;
} AzPortal;

AzSegment az_portal_segment(const AzWorld *world, AzPortal portal);

/// Takes away the pair of spare links that `old` laid, and lays `pair` if both of those are placed.
/// With an `old` of NULL, every patch is cleared.
void az_world_move_portals(AzWorld *world, const AzPortal old[2], const AzPortal pair[2]);
