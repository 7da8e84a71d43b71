// Euclidean arithmetic that geometry/vector.h lacks: on the page, and in a model's three
// dimensions.
#pragma once

#include "geometry/vector.h"

static inline double az_distance2(AzVec2 a, AzVec2 b)
{
    return az_length2(az_subtract2(a, b));
}

/// Divides points as complex numbers. az_rotate2 multiplies them.
static inline AzVec2 az_complex_divide(AzVec2 a, AzVec2 b)
{
    return az_scale2(az_rotate2(a, az_conjugate2(b)), 1 / az_max(az_dot2(b, b), 1e-100));
}

/// The unit vector at an angle.
static inline AzVec2 az_turn_of(double radians)
{
    return (AzVec2){cos(radians), sin(radians)};
}

static inline double az_length(AzVec3 a)
{
    return sqrt(az_dot(a, a));
}

static inline double az_distance3(AzVec3 a, AzVec3 b)
{
    return az_length(az_subtract(a, b));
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

/// These two take the lesser, or the greater, of each coordinate.
static inline AzVec3 az_least(AzVec3 a, AzVec3 b)
{
    return (AzVec3){az_min(a.x, b.x), az_min(a.y, b.y), az_min(a.z, b.z)};
}

static inline AzVec3 az_most(AzVec3 a, AzVec3 b)
{
    return (AzVec3){az_max(a.x, b.x), az_max(a.y, b.y), az_max(a.z, b.z)};
}

/// Twice as long as the triangle's area.
static inline AzVec3 az_triangle_normal(AzVec3 a, AzVec3 b, AzVec3 c)
{
    return az_cross(az_subtract(b, a), az_subtract(c, a));
}
