// Rotations of the three dimensions that a model is in. An AzFrame serves as their matrix.
#pragma once

#include "geometry/frame.h"

static inline double az_length(AzVec3 a)
{
    return sqrt(az_dot(a, a));
}

/// The zero vector gives (0, 0, 1).
static inline AzVec3 az_unit(AzVec3 a)
{
    double length = az_length(a);
    return length > 0 ? az_scale(a, 1 / length) : (AzVec3){0, 0, 1};
}

static inline AzVec3 az_mix(AzVec3 a, AzVec3 b, double share)
{
    return az_combine(a, 1 - share, b, share);
}

/// In each coordinate.
static inline AzVec3 az_least(AzVec3 a, AzVec3 b)
{
    return (AzVec3){az_min(a.x, b.x), az_min(a.y, b.y), az_min(a.z, b.z)};
}

static inline AzVec3 az_most(AzVec3 a, AzVec3 b)
{
    return (AzVec3){az_max(a.x, b.x), az_max(a.y, b.y), az_max(a.z, b.z)};
}

/// 0 up to `from`, 1 from `to`, and level at both.
static inline double az_smooth_step(double from, double to, double value)
{
    double share = az_clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

/// Twice as long as the triangle's area.
static inline AzVec3 az_triangle_normal(AzVec3 a, AzVec3 b, AzVec3 c)
{
    return az_cross(az_subtract(b, a), az_subtract(c, a));
}

/// Turns a vector counter-clockwise about a unit axis. `turn` is the cosine and sine of the angle.
static inline AzVec3 az_rotate(AzVec3 vector, AzVec3 axis, AzVec2 turn)
{
    return az_add(az_combine(vector, turn.x, az_cross(axis, vector), turn.y),
                  az_scale(axis, az_dot(axis, vector) * (1 - turn.x)));
}

static inline AzVec2 az_turn_of(double radians)
{
    return (AzVec2){cos(radians), sin(radians)};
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
