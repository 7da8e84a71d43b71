// Fans: a wedge of rays from one source, as they run through one patch.
//
// The ray at angle δ from the middle of the wedge is, at distance r from the source,
//
//     C(t)·point·b + S(t)·heading·b,    t = (r − distance)·size,    b = (1, sin δ, 1 − cos δ).
//
// Rays from a point have exactly this form, and keep it under link matrices. Other families are
// fitted to it. Measuring from the middle of the wedge and from a distance near the patch keeps
// the numbers small enough for a shader's floats.
//
// A ray is named by u = tan(δ/2), in which every question here is a quadratic.
#pragma once

#include "geometry/frame.h"

typedef struct AzFan {
    AzFrame point, heading; ///< Plain matrices: column i multiplies b[i].
    AzFrame line;           ///< line·b is the ray's line: S(distance to its left) of a point.
    double k;
    double distance; ///< From the source, in the source's units.
    double size;     ///< The patch's units in one of the source's.
    AzVec2 middle;   ///< The direction of the middle ray, in the source's frame.
    double half;     ///< The rays are u = −half to half. At most a quarter turn in all.
} AzFan;

/// One ray of a fan, at the fan's distance.
typedef struct AzRay {
    AzVec3 point, heading, line;
} AzRay;

/// c0 + c1·u + c2·u².
typedef struct AzQuadratic {
    double c0, c1, c2;
} AzQuadratic;

/// A range of distances, or of u.
typedef struct AzRange {
    double low, high;
} AzRange;

/// The least range that holds both.
static inline AzRange az_range_union(AzRange a, AzRange b)
{
    return (AzRange){az_min(a.low, b.low), az_max(a.high, b.high)};
}

/// The distances at which the rays of a fan meet one geodesic.
typedef struct AzCurve {
    AzQuadratic s, c; ///< S(t) : C(t) at the meeting.
    double anchor;    ///< On a sphere, the middle ray's t, which picks the lap.
} AzCurve;

/// `half` for a quarter turn: tan(22.5°).
#define AZ_FAN_QUARTER 0.41421356237309505

static inline double az_quadratic_at(AzQuadratic q, double u)
{
    return q.c0 + u * (q.c1 + u * q.c2);
}

/// 1 or −1 if it has that sign all through the range; 0 if it may not. A parabola stays within its
/// Bézier control points, so this needs no roots.
static inline int az_quadratic_sign(AzQuadratic q, AzRange range)
{
    double first = az_quadratic_at(q, range.low);
    double last = az_quadratic_at(q, range.high);
    double control = q.c0 + q.c1 * (range.low + range.high) / 2 + q.c2 * range.low * range.high;
    return (az_min(az_min(first, last), control) > 0) - (az_max(az_max(first, last), control) < 0);
}

/// The slow part of az_quadratic_roots.
int az_quadratic_solve(AzQuadratic q, AzRange range, double roots[2]);

/// Writes the roots that lie strictly inside `range`, in no order, and returns how many.
static inline int az_quadratic_roots(AzQuadratic q, AzRange range, double roots[2])
{
    return az_quadratic_sign(q, range) != 0 ? 0 : az_quadratic_solve(q, range, roots);
}

/// (1 + u²) × the dot product of `vector` with matrix·b.
static inline AzQuadratic az_fan_form(const AzFrame *matrix, AzVec3 vector)
{
    AzVec3 form = az_frame_pull_line(*matrix, vector);
    return (AzQuadratic){form.x, 2 * form.y, form.x + 2 * form.z};
}

/// A range that holds a fan's form ÷ (1 + u²) for all of its rays. It comes from the curve's
/// Bézier control points, so it needs no roots.
static inline AzRange az_fan_bound(const AzFan *fan, AzQuadratic form)
{
    double square = fan->half * fan->half;
    double ends = (form.c0 + form.c2 * square) / (1 + square);
    double spread = fabs(form.c1) * fan->half / (1 + square);
    double control = (form.c0 - form.c2 * square) / (1 - square);
    return (AzRange){az_min(ends - spread, control), az_max(ends + spread, control)};
}

/// (cos δ, sin δ).
static inline AzVec2 az_fan_turn(double u)
{
    double scale = 1 / (1 + u * u);
    return (AzVec2){(1 - u * u) * scale, 2 * u * scale};
}

/// The direction of a ray in the source's frame.
static inline AzVec2 az_fan_direction(const AzFan *fan, double u)
{
    return az_rotate2(fan->middle, az_fan_turn(u));
}

/// The rays that leave `source` round the direction `middle`.
AzFan az_fan_from_frame(double k, AzFrame source, double size, AzVec2 middle, double half);

AzRay az_fan_ray(const AzFan *fan, double u);

/// Sets the matrices so that the rays at u = −half, 0 and half are the three given.
void az_fan_fit(AzFan *fan, const AzRay rays[3]);

/// The part of the fan in `range`, about its own middle.
AzFan az_fan_narrow(const AzFan *fan, AzRange range);

/// Makes every ray the same as the middle one.
void az_fan_collapse(AzFan *fan);

/// Measures the same rays from another distance.
void az_fan_slide(AzFan *fan, double distance);

/// Takes the rays through a link matrix, into a patch of curvature `k` and `ratio` times the scale.
/// `line_matrix` does for lines what `matrix` does for points.
void az_fan_transform(AzFan *fan, const AzFrame *matrix, const AzFrame *line_matrix, double k,
                      double ratio);

/// Where the rays pass from the positive side of `line` to the negative. On a sphere, that is the
/// meeting within half a turn of `near`, a distance from the source.
AzCurve az_fan_curve(const AzFan *fan, AzVec3 line, double near);

/// The distance from the source at which ray `u` meets the curve.
double az_curve_at(const AzFan *fan, const AzCurve *curve, double u);

/// The least and greatest of those distances over some rays.
AzRange az_curve_extent(const AzFan *fan, const AzCurve *curve, AzRange rays);
