#include "render/flat_cover.h"

#include "base/sort.h"

/// All of these are in pixels. The margin is for soft edges, and for the shader's widening of a
/// quad.
#define MARGIN 2.0
#define LARGEST_BEND 0.05
#define ROUNDING 1e-6

/// In pixels from the eye, with x along the fan's middle ray and y towards its last.
typedef struct Outline {
    AzVec2 corners[3 + AZ_MOST_FLAT_SIDES];
    int count;
} Outline;

// Finds the matrix from an outline's coordinates to the patch's. Returns false if there is none.
static bool find_layout(AzFrame *layout, const AzFan *fan, const AzView *view)
{
    if (fan->k != 0 || view->projection_scale != 0) {
        return false;
    }
    double pixel = fan->size / az_view_pixels(view, 1);
    double back = fan->distance * fan->size;
    AzRay middle = az_fan_ray(fan, 0);
    AzVec2 ahead = az_xy(middle.heading);
    double hand = az_cross2(ahead, az_xy(az_fan_ray(fan, fan->half).heading)) < 0 ? -1 : 1;
    *layout = (AzFrame){az_scale(middle.heading, pixel),
                        az_scale((AzVec3){-ahead.y, ahead.x, 0}, hand * pixel),
                        az_subtract(middle.point, az_scale(middle.heading, back))};
    // A fan that has come through a lens no longer spreads evenly from one point.
    for (int i = 0; i < 4; i++) {
        double u = i % 2 ? fan->half : -fan->half;
        double pixels = i < 2 ? 0 : view->disc;
        AzRay ray = az_fan_ray(fan, u);
        AzVec2 seen = az_scale2(az_fan_turn(u), pixels);
        AzVec3 error = az_subtract(az_frame_apply(*layout, (AzVec3){seen.x, seen.y, 1}), ray.point);
        error = az_subtract(error, az_scale(ray.heading, pixels * pixel - back));
        if (!(az_length2(az_xy(error)) < LARGEST_BEND * pixel)) {
            return false;
        }
    }
    return true;
}

// The point between two corners at which a linear function, given at both, is zero.
static AzVec2 crossing(AzVec2 a, AzVec2 b, double at_a, double at_b)
{
    return az_add2(a, az_scale2(az_subtract2(b, a), at_a / (at_a - at_b)));
}

static Outline clipped(const Outline *outline, AzVec3 line)
{
    line.z += MARGIN * az_length2(az_xy(line));
    Outline rest = {0};
    for (int i = 0; i < outline->count; i++) {
        AzVec2 a = outline->corners[i];
        AzVec2 b = outline->corners[(i + 1) % outline->count];
        double at_a = az_dot2(az_xy(line), a) + line.z;
        double at_b = az_dot2(az_xy(line), b) + line.z;
        if (at_a >= 0 && rest.count < AZ_COUNT(rest.corners)) {
            rest.corners[rest.count++] = a;
        }
        if ((at_a >= 0) != (at_b >= 0) && rest.count < AZ_COUNT(rest.corners)) {
            rest.corners[rest.count++] = crossing(a, b, at_a, at_b);
        }
    }
    return rest;
}

// How far along a ray the outline begins and ends. The ray must meet it.
static AzRange span_of(const Outline *outline, double u)
{
    AzVec2 ray = az_fan_turn(u);
    AzRange span = {AZ_FAR, 0};
    for (int i = 0; i < outline->count; i++) {
        AzVec2 a = outline->corners[i];
        AzVec2 b = outline->corners[(i + 1) % outline->count];
        double at_a = az_cross2(ray, a);
        double at_b = az_cross2(ray, b);
        bool touches = fabs(at_a) < ROUNDING;
        if (touches || (at_a < 0) != (at_b < 0)) {
            double along = az_dot2(ray, touches ? a : crossing(a, b, at_a, at_b));
            span = az_range_union(span, (AzRange){along, along});
        }
    }
    return span;
}

static int compare_rays(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

bool az_cover_flat(AzQuads *quads, const AzFan *fan, const AzVec3 lines[AZ_MOST_FLAT_SIDES],
                   double distance, const AzView *view)
{
    AzFrame layout;
    if (!find_layout(&layout, fan, view)) {
        return false;
    }
    AzVec2 edge = az_fan_turn(fan->half);
    AzVec2 last = az_scale2(edge, (az_view_pixels(view, distance) + MARGIN) / edge.x);
    Outline outline = {{{0, 0}, az_conjugate2(last), last}, 3};
    for (int i = 0; i < AZ_MOST_FLAT_SIDES; i++) {
        outline = clipped(&outline, az_frame_pull_line(layout, lines[i]));
    }

    // Between the rays through its corners, the outline's near and far sides are straight.
    double rays[AZ_COUNT(outline.corners)];
    int count = 0;
    for (int i = 0; i < outline.count; i++) {
        AzVec2 corner = outline.corners[i];
        if (corner.x > ROUNDING) {
            rays[count++] = corner.y / (az_length2(corner) + corner.x);
        }
    }
    az_sort(rays, count, sizeof *rays, compare_rays);
    quads->count = 0;
    for (int first = 0, next = 1; next < count; next++) {
        if ((rays[next] - rays[first]) * last.x > ROUNDING) {
            AzRange from = span_of(&outline, rays[first]);
            AzRange to = span_of(&outline, rays[next]);
            AZ_PUSH(*quads,
                    (AzQuad){{rays[first], rays[next]}, {from.low, to.low}, {from.high, to.high}});
            first = next;
        }
    }
    return true;
}
