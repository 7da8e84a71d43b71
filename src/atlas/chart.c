#include "atlas/chart.h"

/// From the middle of the page to the centre of each hemisphere, in the radii of their discs.
#define HEMISPHERE_SPACING 1.1

static double hemisphere_offset(const AzChart *chart)
{
    return HEMISPHERE_SPACING * az_half_turn(chart->k) / 2;
}

static AzVec2 to_disc(const AzChart *chart, AzVec3 point)
{
    AzVec2 offset = az_point_to_offset(chart->k, point);
    if (chart->k >= 0) {
        return offset;
    }
    return az_scale2(az_unit2(offset), chart->rim * tanh(az_length2(offset) / chart->rim));
}

static bool from_disc(const AzChart *chart, AzVec2 at, double radius, AzVec3 *point)
{
    double distance = az_length2(at);
    if (distance >= radius) {
        return false;
    }
    if (chart->k < 0) {
        distance = chart->rim * atanh(distance / chart->rim);
    }
    *point = az_point_from_offset(chart->k, az_scale2(az_unit2(at), distance));
    return true;
}

// The far hemisphere is seen from outside too, as if the globe were turned about its y axis.
static AzVec3 turn_globe(AzVec3 point)
{
    return (AzVec3){-point.x, point.y, -point.z};
}

static AzVec2 project(const AzChart *chart, AzVec3 point, bool far_side)
{
    double root = sqrt(fabs(chart->k));
    switch (chart->kind) {
    case AZ_CHART_STRAIGHT:
        return az_scale2(az_xy(point), 1 / point.z);
    case AZ_CHART_DISC:
        return to_disc(chart, point);
    case AZ_CHART_BAND:
        return (AzVec2){atanh(root * point.x / point.z) / root, atan(root * point.y) / root};
    case AZ_CHART_HEMISPHERES:
        return az_add2(to_disc(chart, far_side ? turn_globe(point) : point),
                       (AzVec2){(far_side ? 1 : -1) * hemisphere_offset(chart), 0});
    case AZ_CHART_PROJECTIVE:
        return to_disc(chart, az_scale(point, far_side ? -1 : 1));
    }
    return (AzVec2){0, 0};
}

AzVec2 az_chart_project(const AzChart *chart, AzVec3 point, bool far_side)
{
    return az_similarity_apply(chart->page_from_chart, project(chart, point, far_side));
}

static bool from_band(double k, AzVec2 at, AzVec3 *point)
{
    double root = sqrt(-k);
    if (fabs(root * at.y) >= AZ_PI / 2) {
        return false;
    }
    AzTrig along = az_trig(k, at.x);
    double secant = 1 / cos(root * at.y);
    *point = (AzVec3){secant * along.s, tan(root * at.y) / root, secant * along.c};
    return true;
}

static bool from_hemispheres(const AzChart *chart, AzVec2 at, AzVec3 *point)
{
    AzVec2 within = {at.x - copysign(hemisphere_offset(chart), at.x), at.y};
    if (!from_disc(chart, within, az_half_turn(chart->k) / 2, point)) {
        return false;
    }
    if (!signbit(at.x)) {
        *point = turn_globe(*point);
    }
    return true;
}

bool az_chart_unproject(const AzChart *chart, AzVec2 at, AzVec3 *point)
{
    AzSimilarity placed = chart->page_from_chart;
    at = az_rotate2(az_subtract2(at, placed.shift),
                    az_scale2(az_conjugate2(placed.turn), 1 / az_dot2(placed.turn, placed.turn)));
    if (placed.mirror) {
        at = az_conjugate2(at);
    }
    switch (chart->kind) {
    case AZ_CHART_STRAIGHT:
        if (1 + chart->k * az_dot2(at, at) <= 0) {
            return false;
        }
        *point = az_point_normalize(chart->k, (AzVec3){at.x, at.y, 1});
        return true;
    case AZ_CHART_DISC:
        return from_disc(chart, at, chart->k < 0 ? chart->rim : az_half_turn(chart->k), point);
    case AZ_CHART_BAND:
        return from_band(chart->k, at, point);
    case AZ_CHART_HEMISPHERES:
        return from_hemispheres(chart, at, point);
    case AZ_CHART_PROJECTIVE:
        return from_disc(chart, at, az_half_turn(chart->k) / 2, point);
    }
    return false;
}
