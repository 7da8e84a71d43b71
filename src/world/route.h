// The shortest geodesic from a pose to a point, through links and past any written walls.
#pragma once

#include "world/corner.h"

typedef struct AzRoute {
    bool found;
    bool tied;     ///< Another, in a different direction, is as short.
    AzVec2 offset; ///< The walk that gets there, in the pose's frame and units.
    int effort;    ///< How many sectors were looked at.
} AzRoute;

/// Gives up beyond `longest`, or when there are too many ways to look at.
AzRoute az_route(const AzWorld *world, const AzPose *from, AzSite to, double longest);

/// Not the shortest, but the one whose offset is most like `guess`.
AzRoute az_route_like(const AzWorld *world, const AzPose *from, AzSite to, AzVec2 guess);
