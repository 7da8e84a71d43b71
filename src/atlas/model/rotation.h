// Rotations of the three dimensions that a model is in. An AzFrame serves as their matrix.
#pragma once

#include "atlas/vectors.h"
#include "geometry/frame.h"

/// Turns a vector counter-clockwise about a unit axis. `turn` is the cosine and sine of the angle.
static inline AzVec3 az_rotate(AzVec3 vector, AzVec3 axis, AzVec2 turn)
{
    return az_add(az_combine(vector, turn.x, az_cross(axis, vector), turn.y),
                  az_scale(axis, az_dot(axis, vector) * (1 - turn.x)));
}

static inline AzFrame az_rotation(AzVec3 axis, double radians)
{
    AzVec2 turn = az_turn_of(radians);
    return (AzFrame){az_rotate(AZ_FRAME_ORIGIN.v1, axis, turn),
                     az_rotate(AZ_FRAME_ORIGIN.v2, axis, turn),
                     az_rotate(AZ_FRAME_ORIGIN.p, axis, turn)};
}

/// The rotation that takes z to `normal`, and x as near as it can to `forward`.
static inline AzFrame az_rotation_to(AzVec3 forward, AzVec3 normal)
{
    normal = az_unit(normal);
    AzVec3 left = az_unit(az_cross(normal, forward));
    return (AzFrame){az_cross(left, normal), left, normal};
}

static inline AzFrame az_rotation_invert(AzFrame rotation)
{
    return (AzFrame){az_frame_pull_line(rotation, AZ_FRAME_ORIGIN.v1),
                     az_frame_pull_line(rotation, AZ_FRAME_ORIGIN.v2),
                     az_frame_pull_line(rotation, AZ_FRAME_ORIGIN.p)};
}
