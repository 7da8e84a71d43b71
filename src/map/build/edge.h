// Referring to an edge of a patch.
#pragma once

#include "world/ids.h"

typedef struct AzEdge {
    AzPatchId patch; ///< A space's generator counts from its own first patch.
    int index;
    bool reversed; ///< In a run of edges: this one goes from left to right, as seen from inside.
    double before, after; ///< In a run of edges: the lengths left out at its start and its end.
} AzEdge;

/// The edges of a rectangle.
enum {
    AZ_SOUTH,
    AZ_EAST,
    AZ_NORTH,
    AZ_WEST,
    AZ_COMPASS_POINTS
};

static inline const char *az_compass_name(int edge)
{
    static const char *const names[AZ_COMPASS_POINTS] = {"south", "east", "north", "west"};
    return names[edge];
}
