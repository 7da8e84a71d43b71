#include "render/marks.h"

#include "render/palette.h"

/// How far a mark runs past a link, in pixels: over rounding, or over the error of a fit.
#define RIGID_OVERRUN 0.005
#define FITTED_OVERRUN 0.3

/// All that lies within `radius` of a segment. For a disc the two ends are the same.
typedef struct Capsule {
    AzVec3 ends[2];
    int end_count;
    double radius;
} Capsule;

// Pictures are laid on by stereographic projection, which keeps their angles: a point at distance
// d is at S(d) / (1 + C(d)).
static double stereographic(double k, double distance)
{
    AzTrig trig = az_trig(k, az_min(distance, 0.999 * az_half_turn(k)) / 2);
    return trig.s / trig.c;
}

double az_square_reach(double k, double half_side)
{
    return az_min(2 * az_arc_ratio(k, sqrt(2) * stereographic(k, half_side), 1), 3 * half_side);
}

static Capsule bound_mark(double k, const AzMark *mark)
{
    const AzFrame *frame = &mark->sector->frame;
    if (mark->half_length > 0) {
        AzTrig trig = az_trig(k, mark->half_length);
        return (Capsule){{az_combine(frame->p, trig.c, frame->v2, trig.s),
                          az_combine(frame->p, trig.c, frame->v2, -trig.s)},
                         2,
                         mark->half_width};
    }
    bool square = mark->kind == AZ_MARK_SQUARE;
    return (Capsule){
        {frame->p}, 1, square ? az_square_reach(k, mark->half_width) : mark->half_width};
}

// The range that holds every ray whose line comes within the capsule; empty if low > high.
static AzRange rays_through(const AzFan *fan, const Capsule *capsule)
{
    double width = az_trig(fan->k, capsule->radius).s;
    AzRange all = {-fan->half, fan->half};
    AzQuadratic sides[2];
    double cuts[10] = {all.low, all.high};
    int count = 2;
    for (int i = 0; i < capsule->end_count; i++) {
        AzQuadratic side = sides[i] = az_fan_form(&fan->line, capsule->ends[i]);
        count += az_quadratic_roots((AzQuadratic){side.c0 - width, side.c1, side.c2 - width}, all,
                                    cuts + count);
        count += az_quadratic_roots((AzQuadratic){side.c0 + width, side.c1, side.c2 + width}, all,
                                    cuts + count);
    }
    AzRange rays = {AZ_FAR, -AZ_FAR};
    for (int i = 0; i < count; i++) {
        double limit = width * (1 + cuts[i] * cuts[i]);
        double first = az_quadratic_at(sides[0], cuts[i]);
        double last = az_quadratic_at(sides[capsule->end_count - 1], cuts[i]);
        if (i >= 2 || (az_min(first, last) <= limit && az_max(first, last) >= -limit)) {
            rays = (AzRange){az_min(rays.low, cuts[i]), az_max(rays.high, cuts[i])};
        }
    }
    return rays;
}

// The distances at which those rays can be inside the capsule: near where they pass its ends.
static AzRange distances_through(const AzPiece *piece, const Capsule *capsule, AzRange rays)
{
    const AzFan *fan = &piece->fan;
    if (fan->k > 0 && (piece->extent.high - piece->extent.low) * fan->size > az_half_turn(fan->k)) {
        return piece->extent; // So deep a piece may pass it on two laps.
    }
    AzRange feet = {AZ_FAR, -AZ_FAR};
    for (int i = 0; i < 3; i++) {
        AzRay ray = az_fan_ray(fan, rays.low + (rays.high - rays.low) * i / 2);
        AzVec3 ahead = az_dual(fan->k, ray.heading, ray.point);
        for (int j = 0; j < capsule->end_count; j++) {
            AzVec3 end = capsule->ends[j];
            double foot =
                az_arc_ratio(fan->k, az_dot(ahead, end), az_inner(fan->k, ray.point, end));
            feet = (AzRange){az_min(feet.low, foot), az_max(feet.high, foot)};
        }
    }
    // Three rays stand for all, so allow for the feet of those between.
    double margin = 1.15 * capsule->radius + 0.1 * (feet.high - feet.low);
    return (AzRange){az_max(piece->extent.low, fan->distance + (feet.low - margin) / fan->size),
                     az_min(piece->extent.high, fan->distance + (feet.high + margin) / fan->size)};
}

static void store_face(vec4 out, const AzWorld *world, int face, const AzFrame *frame, double extra)
{
    AzVec3 line = {0, 0, 0};
    if (face != AZ_NONE) {
        line = az_frame_pull_line(*frame, world->faces.items[face].segment.normal);
    }
    az_store4(out, line.x, line.y, line.z, extra);
}

static AzMarkStrip describe(const AzWorld *world, const AzPiece *piece, const AzMark *mark)
{
    double k = piece->fan.k;
    const AzSector *sector = mark->sector;
    const AzFrame *frame = &sector->frame;
    AzVec3 rows[4] = {az_dual(k, frame->v1, frame->p),
                      az_dual(k, frame->v2, frame->p),
                      {k * frame->p.x, k * frame->p.y, frame->p.z}};
    if (piece->entry != AZ_NONE) {
        rows[3] = world->faces.items[piece->entry].segment.normal;
    }
    int link = world->faces.items[piece->exit].link;
    bool fitted = link != AZ_NONE && !world->links.items[link].rigid;

    AzMarkStrip strip = {0};
    az_strip_set_rows(&strip.strip, &piece->fan, rows, fitted ? FITTED_OVERRUN : RIGID_OVERRUN);
    store_face(strip.exit, world, piece->exit, frame, mark->kind);
    store_face(strip.sector_entry, world, sector->entry, frame, mark->texture);
    store_face(strip.sector_exit, world, sector->exit, frame, 0);
    az_store4(strip.sides, sector->from.x, sector->from.y, sector->to.x, sector->to.y);
    az_color_store(mark->color, strip.color);
    if (mark->half_length > 0) {
        az_store4(strip.shape, mark->half_width, stereographic(k, mark->half_length), 0, 0);
    } else {
        double extent = stereographic(k, mark->half_width);
        az_store4(strip.shape, extent, extent, 0, 0);
    }
    return strip;
}

void az_add_mark(AzMarkStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                 const AzMark *mark, const AzView *view)
{
    const AzFan *fan = &piece->fan;
    double pixel = az_view_pixel(view);
    Capsule capsule = bound_mark(fan->k, mark);
    AzRange rays = {-fan->half, fan->half};
    AzRange distances = piece->extent;
    if (fan->k * capsule.radius * capsule.radius < 0.5) { // Otherwise it is much of a sphere.
        rays = rays_through(fan, &capsule);
        distances = rays.low < rays.high ? distances_through(piece, &capsule, rays) : rays;
    }
    if (distances.low >= distances.high) {
        return;
    }
    double soft_edge = pixel / (distances.low + distances.high); // A pixel, in u.
    rays = (AzRange){az_max(rays.low - soft_edge, -fan->half),
                     az_min(rays.high + soft_edge, fan->half)};
    az_cover(quads, fan, rays, (AzBoundary){NULL, {distances.low, distances.low}, 1},
             (AzBoundary){NULL, {distances.high, distances.high}, 1}, pixel);

    AzMarkStrip strip = describe(world, piece, mark);
    AZ_EACH (const AzQuad, quad, *quads) {
        az_strip_set_quad(&strip.strip, fan, quad);
        AZ_PUSH(*strips, strip);
    }
}
