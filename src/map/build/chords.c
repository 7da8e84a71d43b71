#include "map/build/chords.h"

#include "map/limits.h"
#include "world/world.h"

static double tangent(double k, double distance)
{
    AzTrig trig = az_trig(k, distance);
    return trig.s / trig.c;
}

double az_chord_angle(double k, double radius)
{
    // In the right triangle of centre, end and mid-chord, cos(angle/2) is the ratio of the
    // tangents of the two sides that meet at the centre.
    double nearer = az_min(radius, az_half_turn(k) - radius);
    double cosine =
        tangent(k, az_max(0, nearer - AZ_CURVE_SAG)) / tangent(k, az_max(nearer, AZ_COINCIDENT));
    return az_clamp(2 * acos(az_clamp(cosine, -1, 1)), AZ_COINCIDENT, AZ_PI / 8);
}

double az_chord_base(double k, double height)
{
    // C(base/2) is the ratio of the tangents of the chord's heights at its ends and its middle.
    double middle = k > 0 ? height + AZ_CURVE_SAG : az_max(height - AZ_CURVE_SAG, 1e-3 * height);
    double c = tangent(k, height) / tangent(k, middle);
    return fabs(k) < AZ_COINCIDENT
               ? AZ_FAR
               : az_max(AZ_COINCIDENT, 2 * az_arc(k, sqrt(fabs((1 - c * c) / k)), c));
}

double az_regular_edge(double k, int sides, double radius)
{
    return 2 * az_arc_sine(k, az_trig(k, radius).s * sin(AZ_PI / sides));
}
