// Carrying a pose along a geodesic, through links, until a wall.
//
// Ties: a walk that ends exactly on a link has not crossed it, and a ray exactly through a corner
// goes as one just to its left would.
#pragma once

#include "world/world.h"

/// Resizing links can nest without end, so a walk is stopped after this many crossings.
#define AZ_MAX_CROSSINGS 1000000

typedef struct AzWalkDesc {
    AzVec2 direction; ///< A unit vector in the pose's frame.
    double length;    ///< In the pose's own units. Not negative.
    unsigned blocks;  ///< The faces that stop it.
    /// A link that would take the size outside [1/limit, limit] stops it. 0: no limit.
    double size_limit;
} AzWalkDesc;

typedef struct AzWalk {
    double length; ///< Covered, in the pose's own units.
    int crossings;
    bool stopped; ///< Then `pose->beside` is the face that stopped it.
} AzWalk;

/// Parallel-transports `pose`.
AzWalk az_walk(const AzWorld *world, AzPose *pose, AzWalkDesc desc);
