// Vectors of doubles. Nothing here knows about curvature.
#pragma once

#include <math.h>
#include <stdbool.h>

#define AZ_PI 3.14159265358979323846

/// A direction or displacement in some frame: x along its v1, y along its v2.
typedef struct AzVec2 {
    double x, y;
} AzVec2;

/// A point, a tangent or a line, in the three coordinates round a patch's surface.
typedef struct AzVec3 {
    double x, y, z;
} AzVec3;

/// Unlike fmin and fmax these compile to one instruction; they do not expect NaN.
static inline double az_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double az_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double az_clamp(double value, double low, double high)
{
    return az_min(az_max(value, low), high);
}

/// 0 up to `from`, 1 from `to`, and level at both.
static inline double az_smooth_step(double from, double to, double value)
{
    double share = az_clamp((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

static inline AzVec2 az_add2(AzVec2 a, AzVec2 b)
{
    return (AzVec2){a.x + b.x, a.y + b.y};
}

static inline AzVec2 az_subtract2(AzVec2 a, AzVec2 b)
{
    return (AzVec2){a.x - b.x, a.y - b.y};
}

static inline AzVec2 az_scale2(AzVec2 a, double factor)
{
    return (AzVec2){a.x * factor, a.y * factor};
}

static inline double az_dot2(AzVec2 a, AzVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies counter-clockwise of `a`.
static inline double az_cross2(AzVec2 a, AzVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double az_length2(AzVec2 a)
{
    return sqrt(az_dot2(a, a));
}

/// The zero vector gives (1, 0).
static inline AzVec2 az_unit2(AzVec2 a)
{
    double length = az_length2(a);
    return length > 0 ? (AzVec2){a.x / length, a.y / length} : (AzVec2){1, 0};
}

/// Turns `a` by the angle of the unit vector `turn`.
static inline AzVec2 az_rotate2(AzVec2 a, AzVec2 turn)
{
    return (AzVec2){a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

/// The turn that undoes `turn`.
static inline AzVec2 az_conjugate2(AzVec2 turn)
{
    return (AzVec2){turn.x, -turn.y};
}

/// The unit vector at an angle; exact at multiples of 90 degrees.
static inline AzVec2 az_bearing(double degrees)
{
    static const AzVec2 quarters[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double reduced = fmod(degrees, 360);
    double quarter = round(reduced / 90);
    double radians = (reduced - 90 * quarter) * AZ_PI / 180;
    return az_rotate2((AzVec2){cos(radians), sin(radians)}, quarters[((int)quarter + 4) % 4]);
}

/// The bearing of a vector, from 0 to 360.
static inline double az_degrees(AzVec2 a)
{
    double degrees = atan2(a.y, a.x) * 180 / AZ_PI;
    return degrees < 0 ? degrees + 360 : degrees;
}

static inline AzVec2 az_xy(AzVec3 a)
{
    return (AzVec2){a.x, a.y};
}

/// Exactly.
static inline bool az_equal(AzVec3 a, AzVec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline AzVec3 az_add(AzVec3 a, AzVec3 b)
{
    return (AzVec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline AzVec3 az_subtract(AzVec3 a, AzVec3 b)
{
    return (AzVec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline AzVec3 az_scale(AzVec3 a, double factor)
{
    return (AzVec3){a.x * factor, a.y * factor, a.z * factor};
}

/// a × a_factor + b × b_factor.
static inline AzVec3 az_combine(AzVec3 a, double a_factor, AzVec3 b, double b_factor)
{
    return az_add(az_scale(a, a_factor), az_scale(b, b_factor));
}

static inline double az_dot(AzVec3 a, AzVec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline AzVec3 az_cross(AzVec3 a, AzVec3 b)
{
    return (AzVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
