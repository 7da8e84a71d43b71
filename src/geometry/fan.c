#include "geometry/fan.h"

int az_quadratic_solve(AzQuadratic q, AzRange range, double roots[2])
{
    double discriminant = q.c1 * q.c1 - 4 * q.c2 * q.c0;
    if (discriminant <= 0) {
        return 0;
    }
    double pivot = -(q.c1 + copysign(sqrt(discriminant), q.c1)) / 2;
    const double candidates[] = {q.c0 / pivot, q.c2 != 0 ? pivot / q.c2 : AZ_FAR};
    int count = 0;
    for (int i = 0; i < 2; i++) {
        if (candidates[i] > range.low && candidates[i] < range.high) {
            roots[count++] = candidates[i];
        }
    }
    return count;
}

AzFan az_fan_from_frame(double k, AzFrame source, double size, AzVec2 middle, double half)
{
    AzFrame ahead = az_frame_turn(source, middle);
    double hand = az_frame_is_mirrored(source) ? -1 : 1;
    AzVec3 left = az_scale(az_dual(k, ahead.v2, ahead.p), hand);
    AzVec3 back = az_scale(az_dual(k, ahead.v1, ahead.p), -hand);
    return (AzFan){
        .point = {.v1 = source.p},
        .heading = {ahead.v1, ahead.v2, az_scale(ahead.v1, -1)},
        .line = {left, back, az_scale(left, -1)},
        .k = k,
        .size = size,
        .middle = middle,
        .half = half,
    };
}

// b(δ). The last term is written so as to keep its digits in a thin wedge.
static AzVec3 basis(double u)
{
    double sine = 2 * u / (1 + u * u);
    return (AzVec3){1, sine, u * sine};
}

AzRay az_fan_ray(const AzFan *fan, double u)
{
    AzVec3 b = basis(u);
    return (AzRay){az_frame_apply(fan->point, b), az_frame_apply(fan->heading, b),
                   az_frame_apply(fan->line, b)};
}

static AzFrame fit_matrix(AzVec3 first, AzVec3 middle, AzVec3 last, AzVec3 last_basis)
{
    AzVec3 bulge = az_add(az_subtract(first, middle), az_subtract(last, middle));
    return (AzFrame){middle, az_scale(az_subtract(last, first), 0.5 / last_basis.y),
                     az_scale(bulge, 0.5 / last_basis.z)};
}

void az_fan_fit(AzFan *fan, const AzRay rays[3])
{
    AzVec3 b = basis(fan->half);
    fan->point = fit_matrix(rays[0].point, rays[1].point, rays[2].point, b);
    fan->heading = fit_matrix(rays[0].heading, rays[1].heading, rays[2].heading, b);
    fan->line = fit_matrix(rays[0].line, rays[1].line, rays[2].line, b);
}

// The columns are the value and the first two derivatives in δ, so re-centring evaluates those.
static AzFrame recentre(const AzFrame *matrix, AzVec3 b)
{
    double cosine = 1 - b.z;
    return (AzFrame){az_frame_apply(*matrix, b), az_combine(matrix->v2, cosine, matrix->p, b.y),
                     az_combine(matrix->v2, -b.y, matrix->p, cosine)};
}

AzFan az_fan_narrow(const AzFan *fan, AzRange range)
{
    // The tangent's addition and half-angle rules find the bisector with no trigonometry.
    double sum = (range.low + range.high) / (1 - range.low * range.high);
    double u = sum / (1 + sqrt(1 + sum * sum));
    AzVec3 b = basis(u);
    return (AzFan){
        .point = recentre(&fan->point, b),
        .heading = recentre(&fan->heading, b),
        .line = recentre(&fan->line, b),
        .k = fan->k,
        .distance = fan->distance,
        .size = fan->size,
        .middle = az_rotate2(fan->middle, (AzVec2){1 - b.z, b.y}),
        .half = (range.high - u) / (1 + range.high * u),
    };
}

void az_fan_collapse(AzFan *fan)
{
    fan->point = (AzFrame){.v1 = fan->point.v1};
    fan->heading = (AzFrame){.v1 = fan->heading.v1};
    fan->line = (AzFrame){.v1 = fan->line.v1};
}

static AzFrame combine_matrices(const AzFrame *a, double a_factor, const AzFrame *b,
                                double b_factor)
{
    return (AzFrame){az_combine(a->v1, a_factor, b->v1, b_factor),
                     az_combine(a->v2, a_factor, b->v2, b_factor),
                     az_combine(a->p, a_factor, b->p, b_factor)};
}

void az_fan_slide(AzFan *fan, double distance)
{
    AzTrig trig = az_trig(fan->k, (distance - fan->distance) * fan->size);
    AzFrame point = combine_matrices(&fan->point, trig.c, &fan->heading, trig.s);
    fan->heading = combine_matrices(&fan->heading, trig.c, &fan->point, -fan->k * trig.s);
    fan->point = point;
    fan->distance = distance;
}

void az_fan_transform(AzFan *fan, const AzFrame *matrix, const AzFrame *line_matrix, double k,
                      double ratio)
{
    AzFrame heading = az_frame_compose(*matrix, fan->heading);
    double shrink = 1 / ratio; // Headings stay unit vectors.
    fan->heading = (AzFrame){az_scale(heading.v1, shrink), az_scale(heading.v2, shrink),
                             az_scale(heading.p, shrink)};
    fan->point = az_frame_compose(*matrix, fan->point);
    fan->line = az_frame_compose(*line_matrix, fan->line);
    fan->k = k;
    fan->size *= ratio;
}

AzCurve az_fan_curve(const AzFan *fan, AzVec3 line, double near)
{
    AzCurve curve = {.s = az_fan_form(&fan->point, line),
                     .c = az_fan_form(&fan->heading, az_scale(line, -1))};
    if (fan->k > 0) {
        double t = az_arc_ratio(fan->k, curve.s.c0, curve.c.c0);
        curve.anchor = az_unwrap(fan->k, t, (near - fan->distance) * fan->size);
    }
    return curve;
}

double az_curve_at(const AzFan *fan, const AzCurve *curve, double u)
{
    double t = curve->anchor;
    if (u != 0 || fan->k <= 0) {
        t = az_arc_ratio(fan->k, az_quadratic_at(curve->s, u), az_quadratic_at(curve->c, u));
        t = az_unwrap(fan->k, t, curve->anchor);
    }
    return fan->distance + t / fan->size;
}

AzRange az_curve_extent(const AzFan *fan, const AzCurve *curve, AzRange rays)
{
    if (curve->s.c1 == 0 && curve->c.c1 == 0 && curve->s.c0 == curve->s.c2 &&
        curve->c.c0 == curve->c.c2) {
        double distance = az_curve_at(fan, curve, 0); // A collapsed fan is one ray.
        return (AzRange){distance, distance};
    }
    // The distance turns where s′c − sc′ vanishes.
    AzQuadratic s = curve->s;
    AzQuadratic c = curve->c;
    AzQuadratic slope = {s.c1 * c.c0 - s.c0 * c.c1, 2 * (s.c2 * c.c0 - s.c0 * c.c2),
                         s.c2 * c.c1 - s.c1 * c.c2};
    double extremes[4] = {rays.low, rays.high};
    int count = 2 + az_quadratic_roots(slope, rays, extremes + 2);

    AzRange extent = {AZ_FAR, -AZ_FAR};
    for (int i = 0; i < count; i++) {
        double distance = az_curve_at(fan, curve, extremes[i]);
        extent = (AzRange){az_min(extent.low, distance), az_max(extent.high, distance)};
    }
    return extent;
}
