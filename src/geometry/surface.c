#include "geometry/surface.h"

/// Below this |k| no distance in a map can tell the surface from a plane, and 1/k could overflow.
#define FLAT 1e-100

/// Below this |k t²| five terms of the series for C and S are exact to the last bit.
#define SERIES_RANGE 0.01

AzTrig az_trig(double k, double t)
{
    double x = k * t * t;
    if (fabs(x) < SERIES_RANGE) {
        double c = 1 + x * (-1. / 2 + x * (1. / 24 + x * (-1. / 720 + x * (1. / 40320))));
        double s = 1 + x * (-1. / 6 + x * (1. / 120 + x * (-1. / 5040 + x * (1. / 362880))));
        return (AzTrig){c, s * t};
    }
    double root = sqrt(fabs(k));
    if (k > 0) {
        return (AzTrig){cos(root * t), sin(root * t) / root};
    }
    double grown = exp(root * t);
    return (AzTrig){(grown + 1 / grown) / 2, (grown - 1 / grown) * (0.5 / root)};
}

// log(1 + x). The second term puts back what rounding the sum lost, which is as exact as log1p and
// twice as quick.
static double log_of_one_plus(double x)
{
    double sum = 1 + x;
    return log(sum) + (x - (sum - 1)) / sum;
}

static double inverse_sinh(double x)
{
    double size = fabs(x);
    return size > 1e100 ? asinh(x)
                        : copysign(log_of_one_plus(size + x * x / (1 + sqrt(1 + x * x))), x);
}

double az_arc(double k, double s, double c)
{
    if (fabs(k) < FLAT) {
        return s;
    }
    double root = sqrt(fabs(k));
    return (k > 0 ? atan2(root * s, c) : inverse_sinh(root * s)) / root;
}

double az_arc_sine(double k, double s)
{
    return az_arc(k, s, sqrt(az_max(0, 1 - k * s * s)));
}

double az_arc_ratio(double k, double s, double c)
{
    if (k >= FLAT) {
        return az_arc(k, s, c);
    }
    double root = k > -FLAT ? 0 : sqrt(-k);
    if (c <= root * fabs(s)) {
        return copysign(AZ_FAR, s);
    }
    if (root == 0) {
        return az_clamp(s / c, -AZ_FAR, AZ_FAR);
    }
    double x = 2 * root * s / (c - root * s);
    return log_of_one_plus(x) * (0.5 / root);
}

double az_half_turn(double k)
{
    return k >= FLAT ? az_min(AZ_PI / sqrt(k), AZ_FAR) : AZ_FAR;
}

double az_unwrap(double k, double t, double anchor)
{
    if (k < FLAT || k * (t - anchor) * (t - anchor) < AZ_PI * AZ_PI) {
        return t;
    }
    return anchor + remainder(t - anchor, 2 * az_half_turn(k));
}

AzVec3 az_point_normalize(double k, AzVec3 point)
{
    double length = sqrt(az_inner(k, point, point));
    return (AzVec3){point.x / length, point.y / length, point.z / length};
}

AzVec3 az_point_repair(double k, AzVec3 point)
{
    if (k >= FLAT) {
        return az_point_normalize(k, point);
    }
    // Far out on a hyperboloid, scaling would turn a small error in z into a long slide.
    return (AzVec3){point.x, point.y, sqrt(1 - k * az_dot2(az_xy(point), az_xy(point)))};
}

AzVec3 az_point_from_offset(double k, AzVec2 offset)
{
    double length = az_length2(offset);
    AzTrig trig = az_trig(k, length);
    double stretch = length > 0 ? trig.s / length : 1;
    return (AzVec3){offset.x * stretch, offset.y * stretch, trig.c};
}

AzVec2 az_point_to_offset(double k, AzVec3 point)
{
    return az_scale2(az_unit2(az_xy(point)), az_arc(k, az_length2(az_xy(point)), point.z));
}

double az_distance(double k, AzVec3 a, AzVec3 b)
{
    // Half the chord is S(d/2), which keeps its digits for near points and for far ones. The chord
    // is tangent at the midpoint, where a + b points; C(d/2) is half that sum's length.
    AzVec3 chord = az_scale(az_subtract(b, a), 0.5);
    AzVec3 middle = az_scale(az_add(a, b), 0.5);
    double slope = az_dual(k, chord, middle).z;
    double s = sqrt(az_max(0, az_dot2(az_xy(chord), az_xy(chord)) + k * slope * slope));
    return 2 * az_arc(k, s, sqrt(az_max(0, az_inner(k, middle, middle))));
}
