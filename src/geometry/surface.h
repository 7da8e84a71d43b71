// The surface k(x² + y²) + z² = 1: a sphere for k > 0, the plane z = 1 for k = 0, and a hyperbolic
// plane for k < 0. Its origin is (0, 0, 1).
//
// The sign of k is looked at in surface.c and nowhere else in the geometry. The rest is written
// with C(t) = cos(√k t) and S(t) = sin(√k t) / √k, continued to every k. docs/mathematics.md has
// the derivations.
#pragma once

#include "geometry/vector.h"

/// Stands for a meeting that never happens: beyond any view or walk, yet safe in arithmetic.
#define AZ_FAR 1e30

typedef struct AzTrig {
    double c, s;
} AzTrig;

/// C(t) and S(t).
AzTrig az_trig(double k, double t);

/// The t whose S(t) and C(t) are `s` and `c`. On a sphere it is within half a turn of zero.
double az_arc(double k, double s, double c);

/// The t with S(t) = s; on a sphere, within a quarter turn of zero.
double az_arc_sine(double k, double s);

/// Like az_arc when only the ratio s : c is known; ±AZ_FAR if no t has it. Loses digits far out on
/// a hyperbolic plane.
double az_arc_ratio(double k, double s, double c);

/// The distance to the antipode, or AZ_FAR where there is none.
double az_half_turn(double k);

/// Of the distances at which a geodesic is back where it was at `t`, the one nearest to `anchor`.
double az_unwrap(double k, double t, double anchor);

/// For two points, C(their distance); zero for a point and a tangent there.
static inline double az_inner(double k, AzVec3 a, AzVec3 b)
{
    return k * (a.x * b.x + a.y * b.y) + a.z * b.z;
}

/// The covector that measures along `tangent` at `point`: its dot product with another tangent
/// there is their inner product.
static inline AzVec3 az_dual(double k, AzVec3 tangent, AzVec3 point)
{
    // The metric is dx² + dy² + dz²/k. Tangency gives dz/k without dividing by k, except near a
    // sphere's equator, where k cannot be small.
    double z =
        fabs(point.z) > 0.5 ? -az_dot2(az_xy(tangent), az_xy(point)) / point.z : tangent.z / k;
    return (AzVec3){tangent.x, tangent.y, z};
}

/// Scales a positive multiple of a point back onto the surface.
AzVec3 az_point_normalize(double k, AzVec3 point);

/// Moves a point that is slightly off the surface onto it, in the way that disturbs it least.
AzVec3 az_point_repair(double k, AzVec3 point);

/// Where a walk of `offset` from the origin ends: what a map means by [x, y].
AzVec3 az_point_from_offset(double k, AzVec2 offset);

/// The inverse of az_point_from_offset.
AzVec2 az_point_to_offset(double k, AzVec3 point);

/// The length of the shortest geodesic between two points.
double az_distance(double k, AzVec3 a, AzVec3 b);
