#include "render/strip.h"

#include "sight/sight.h"

/// A quad narrower than this, in pixels, is not worth fitting to its boundaries.
#define NARROW 10

/// A quad is halved if it would waste more pixels than another quad costs. That is the first of
/// these, and the second for each pixel of its length: pixels are shaded in blocks, and those on a
/// triangle's side are shaded twice.
#define QUAD_COST 200
#define SIDE_COST 12

/// The picture is turned by this angle, so that a pixel exactly in line with a corner or along a
/// link shows a ray just to its left.
#define TIE_TURN (3 * AZ_SIGHT_OVERLAP)

enum {
    SAMPLES = 5
};

typedef struct Cover {
    AzQuads *quads;
    const AzFan *fan;
    AzBoundary inner, outer;
    double nearest, farthest; ///< In pixels.
    const AzView *view;
} Cover;

/// A straight side for a quad, and how far it strays from the boundary, on average.
typedef struct Side {
    AzRange ends;
    double slack;
} Side;

// The side that clears the boundary's whole extent. `outward` is 1 or −1.
static AzRange safe_side(const Cover *cover, const AzBoundary *boundary, AzRange rays, int outward)
{
    if (outward < 0) {
        double distance = az_max(0, cover->nearest - boundary->margin);
        return (AzRange){distance, distance};
    }
    double tangent = (rays.high - rays.low) / (1 + rays.high * rays.low); // Of half the angle.
    double distance = (cover->farthest + boundary->margin) * sqrt(1 + tangent * tangent);
    return (AzRange){distance, distance};
}

// The boundary's chord, moved until it clears the samples with half as much again to spare.
static Side fit_side(const Cover *cover, const AzBoundary *boundary, AzRange rays, int outward)
{
    // A narrow arc is as good as straight.
    double width = 2 * (rays.high - rays.low) * cover->farthest;
    if (!boundary->curve && width * (rays.high - rays.low) < 1) {
        return (Side){safe_side(cover, boundary, rays, outward), 0};
    }
    AzVec2 points[SAMPLES];
    double distances[SAMPLES];
    double limit = outward > 0 ? boundary->extent.high : boundary->extent.low;
    int clamped = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double u = rays.low + (rays.high - rays.low) * i / (SAMPLES - 1);
        double distance = boundary->curve ? az_curve_at(cover->fan, boundary->curve, u) : 0;
        clamped += outward * (distance - limit) > AZ_COINCIDENT;
        distances[i] = az_view_pixels(
            cover->view, az_clamp(distance, boundary->extent.low, boundary->extent.high));
        points[i] = az_scale2(az_fan_turn(u), distances[i]);
    }
    AzVec2 along = az_unit2(az_add2(points[SAMPLES - 1], az_scale2(points[0], -1)));
    double height = az_cross2(points[0], along);
    double bulge = 0;
    for (int i = 1; i < SAMPLES - 1; i++) {
        bulge = az_max(bulge, outward * (az_cross2(points[i], along) - height));
    }

    AzRange ends = safe_side(cover, boundary, rays, outward);
    // Where the curve meets its clamp there is a corner, which may lie far beyond the samples.
    if (height > 0 && (clamped == 0 || clamped == SAMPLES)) {
        double scale = az_max(0, 1 + outward * (1.5 * bulge + boundary->margin) / height);
        AzRange chord = {distances[0] * scale, distances[SAMPLES - 1] * scale};
        if (outward * (chord.low + chord.high - ends.low - ends.high) < 0) {
            ends = chord;
        }
    }
    double mean =
        (distances[0] + distances[4]) / 8 + (distances[1] + distances[2] + distances[3]) / 4;
    double middle = 2 * ends.low * ends.high / (ends.low + ends.high + 1e-30);
    double spare = outward * ((ends.low + ends.high + 4 * middle) / 6 - mean);
    return (Side){ends, az_max(bulge, spare - boundary->margin)};
}

static void cover_rays(const Cover *cover, AzRange rays)
{
    double width = 2 * (rays.high - rays.low) * cover->farthest;
    if (width < NARROW && cover->quads->count == 0) {
        AZ_PUSH(*cover->quads, (AzQuad){rays, safe_side(cover, &cover->inner, rays, -1),
                                        safe_side(cover, &cover->outer, rays, 1)});
        return;
    }
    Side inner = fit_side(cover, &cover->inner, rays, -1);
    Side outer = fit_side(cover, &cover->outer, rays, 1);
    double size_factor = az_view_size_factor(cover->view);
    double length = (outer.ends.low + outer.ends.high - inner.ends.low - inner.ends.high) / 2;
    double cost = (QUAD_COST * size_factor + SIDE_COST * length) * size_factor;
    if (width > 2 * NARROW && width * (inner.slack + outer.slack) > cost) {
        double middle = (rays.low + rays.high) / 2;
        cover_rays(cover, (AzRange){rays.low, middle});
        cover_rays(cover, (AzRange){middle, rays.high});
        return;
    }
    AZ_PUSH(*cover->quads, (AzQuad){rays, inner.ends, outer.ends});
}

void az_cover(AzQuads *quads, const AzFan *fan, AzRange rays, AzBoundary inner, AzBoundary outer,
              const AzView *view)
{
    quads->count = 0;
    cover_rays(&(Cover){quads, fan, inner, outer, az_view_pixels(view, inner.extent.low),
                        az_view_pixels(view, outer.extent.high), view},
               rays);
}

// `rows` is transposed, so that the compiler works on several at once.
static inline void store_column(vec4 out, AzVec3 column, double rows[3][4])
{
    for (int row = 0; row < 4; row++) {
        out[row] =
            (float)(rows[0][row] * column.x + rows[1][row] * column.y + rows[2][row] * column.z);
    }
}

void az_strip_set_rows(AzStrip *strip, const AzFan *fan, const AzVec3 rows[4], double overrun)
{
    az_store4(strip->ray, fan->k, fan->distance, fan->size, overrun);
    double transposed[3][4] = {{rows[0].x, rows[1].x, rows[2].x, rows[3].x},
                               {rows[0].y, rows[1].y, rows[2].y, rows[3].y},
                               {rows[0].z, rows[1].z, rows[2].z, rows[3].z}};
    store_column(strip->point[0], fan->point.v1, transposed);
    store_column(strip->point[1], fan->point.v2, transposed);
    store_column(strip->point[2], fan->point.p, transposed);
    store_column(strip->heading[0], fan->heading.v1, transposed);
    store_column(strip->heading[1], fan->heading.v2, transposed);
    store_column(strip->heading[2], fan->heading.p, transposed);
}

// The inverse of az_fan_form.
static void store_last_row(vec4 matrix[3], AzQuadratic form, double sign)
{
    matrix[0][3] = (float)(sign * form.c0);
    matrix[1][3] = (float)(sign * form.c1 / 2);
    matrix[2][3] = (float)(sign * (form.c2 - form.c0) / 2);
}

void az_strip_set_curve(AzStrip *strip, const AzCurve *curve)
{
    store_last_row(strip->point, curve->s, 1);
    store_last_row(strip->heading, curve->c, -1);
}

// tan δ of ray u, turned by a small angle.
static double slope_of(double u, double turn)
{
    double slope = 2 * u / (1 - u * u);
    return slope + turn * (1 + slope * slope);
}

void az_strip_set_quad(AzStrip *strip, const AzFan *fan, const AzQuad *quad)
{
    az_store4(strip->reach, quad->inner.low, quad->inner.high, quad->outer.low, quad->outer.high);
    AzVec2 middle = az_rotate2(fan->middle, (AzVec2){1, -TIE_TURN});
    az_store4(strip->wedge, middle.x, middle.y, slope_of(quad->rays.low, -AZ_SIGHT_OVERLAP),
              slope_of(quad->rays.high, AZ_SIGHT_OVERLAP));
}
