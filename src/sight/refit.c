#include "sight/refit.h"

/// A ray just after the link, with v1 along it.
typedef struct Emerged {
    AzFrame frame;
    double distance;
} Emerged;

static Emerged cross_ray(const AzCrossing *crossing, const AzFan *fan, const AzCurve *curve,
                         double u)
{
    // The ray's line says where and how it crosses, as it did when the fan was split.
    const AzSegment *from = crossing->from;
    AzVec3 line = az_frame_pull_line(from->frame, az_fan_ray(fan, u).line);
    double along =
        az_clamp(az_arc_ratio(fan->k, -line.z, az_max(line.y, 0)), -from->half, from->half);
    AzTrig trig = az_trig(fan->k, along);
    double forward = line.y * trig.c - fan->k * line.z * trig.s;
    AzVec2 heading = az_unit2((AzVec2){az_max(forward, 0), -line.x});
    return (Emerged){az_crossing_emerge(crossing, along, heading, false),
                     az_curve_at(fan, curve, u)};
}

// The ray as `fan` would hold it: at the fan's own distance.
static AzRay ray_in(const AzFan *fan, const Emerged *emerged)
{
    // A fitted ray that grazes the link may miss its line. Its error will be found anyway.
    double longest = 20 / sqrt(fabs(fan->k) + 1e-9);
    double run = az_clamp((fan->distance - emerged->distance) * fan->size, -longest, longest);
    AzFrame frame = az_frame_advance(fan->k, emerged->frame, run);
    AzVec3 line = az_dual(fan->k, emerged->frame.v2, emerged->frame.p);
    return (AzRay){frame.p, frame.v1,
                   az_scale(line, az_frame_is_mirrored(emerged->frame) ? -1 : 1)};
}

static void measure_error(AzRefit *refit, const Emerged *exact, double u)
{
    const AzFan *fan = &refit->fan;
    AzRay truth = ray_in(fan, exact);
    AzRay fitted = az_fan_ray(fan, u);
    AzVec3 ahead = az_dual(fan->k, truth.heading, truth.point);
    double radial = fabs(az_dot(ahead, fitted.point)) + fabs(az_dot(ahead, fitted.heading) - 1);
    refit->radial_error = az_max(refit->radial_error, radial / fan->size);

    // Sideways, what shows is the error in proportion to how fast the rays part. Place and heading
    // count together, a unit of the source's length apart, because either may vanish at a focus.
    AzVec2 parting = {az_dot(truth.line, fan->point.v2),
                      az_dot(truth.line, fan->heading.v2) * fan->size};
    AzVec2 miss = {az_dot(truth.line, fitted.point),
                   az_dot(truth.line, fitted.heading) * fan->size};
    AzVec2 line_miss = {az_dot(fitted.line, truth.point),
                        az_dot(fitted.line, truth.heading) * fan->size};
    double sideways = az_max(az_length2(miss), az_length2(line_miss));
    refit->angular_error = az_max(refit->angular_error, sideways / (az_length2(parting) + 1e-12));
}

AzRefit az_refit(const AzWorld *world, const AzLink *link, const AzFan *fan, double link_distance)
{
    AzCrossing crossing = az_world_crossing(world, link);
    AzCurve curve = az_fan_curve(fan, crossing.from->normal, link_distance);
    Emerged emerged[5];
    for (int i = 0; i < 5; i++) {
        emerged[i] = cross_ray(&crossing, fan, &curve, fan->half * (i - 2) / 2);
    }

    AzRefit refit = {.fan = *fan};
    refit.fan.k = crossing.to_k;
    refit.fan.size = fan->size * link->ratio;
    refit.fan.distance = emerged[2].distance;
    const AzRay rays[] = {ray_in(&refit.fan, &emerged[0]), ray_in(&refit.fan, &emerged[2]),
                          ray_in(&refit.fan, &emerged[4])};
    az_fan_fit(&refit.fan, rays);
    measure_error(&refit, &emerged[1], -fan->half / 2);
    measure_error(&refit, &emerged[3], fan->half / 2);
    return refit;
}
