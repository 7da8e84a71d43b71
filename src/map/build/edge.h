// Referring to an edge of a patch.
#pragma once

#include <stdbool.h>

typedef struct AzEdge {
    int patch, index;
    bool reversed; ///< In a run of edges: this one goes from left to right, as seen from inside.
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
