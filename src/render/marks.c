#include "render/marks.h"

#include "render/flat_cover.h"
#include "render/gpu_values.h"
#include "sight/locate.h"

/// How far a mark runs past a link, in pixels: over rounding, or over the error of a fit.
#define RIGID_OVERRUN 0.005
#define FITTED_OVERRUN 0.3

/// A quad's soft edge lies outside its patch, and no sector there draws it. So it runs this far
/// past both the exit and the entry.
#define QUAD_OVERRUN 1.0

/// A mark whose k × radius² is more than this wraps round so much of its sphere that bounds on
/// its rays fail. Its strips cover the whole piece.
#define MUCH_OF_A_SPHERE 0.5

/// A square of fewer pixels than this from its centre to its side is not worth covering exactly.
#define LARGE_SQUARE 12

/// A corner that is this near to a face is on it.
#define TOUCHING 1e-6

/// How solid the player's far images are.
#define IMAGE_OPACITY 0.6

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

// A triangle's corners, as the columns of a matrix, in the mark's frame.
static AzFrame triangle_corners(double k, const AzMark *mark)
{
    AzVec3 corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] =
            az_point_from_offset(k, az_scale2(mark->triangle->corners[i], mark->sector.size));
    }
    return (AzFrame){corners[0], corners[1], corners[2]};
}

void az_mark_measure(AzMark *mark, double k)
{
    double width = mark->half_width * mark->sector.size;
    mark->bound_centre = mark->sector.frame.p;
    mark->bound_radius = mark->kind == AZ_MARK_SQUARE ? az_square_reach(k, width) : width;
    if (mark->triangle) {
        AzFrame corners = triangle_corners(k, mark);
        AzVec3 weights = {mark->kind == AZ_MARK_QUAD ? 0 : 1, 1, 1};
        AzVec3 middle = az_point_normalize(k, az_frame_apply(corners, weights));
        mark->bound_centre = az_frame_apply(mark->sector.frame, middle);
        mark->bound_radius =
            az_max(az_distance(k, middle, corners.v1),
                   az_max(az_distance(k, middle, corners.v2), az_distance(k, middle, corners.p)));
    }
    mark->bound_sine = az_trig(k, mark->bound_radius).s;
}

bool az_mark_misses_sector(const AzMark *mark, const AzWorld *world)
{
    const AzSector *sector = &mark->sector;
    if (mark->kind != AZ_MARK_QUAD || sector->entry == AZ_NONE) {
        return false;
    }
    AzFrame corners = triangle_corners(az_world_curvature(world, sector->patch), mark);
    AzVec3 entry =
        az_frame_pull_line(sector->frame, az_world_face(world, sector->entry)->segment.normal);
    AzVec3 depths = az_frame_pull_line(corners, entry);
    double fourth = depths.y + depths.z - depths.x;
    return az_max(az_max(depths.x, depths.y), az_max(depths.z, fourth)) < TOUCHING;
}

// The range that holds every ray whose line comes within the bound; empty if low > high.
static AzRange rays_through(const AzFan *fan, const AzMark *mark)
{
    double width = mark->bound_sine;
    AzRange all = {-fan->half, fan->half};
    AzQuadratic side = az_fan_form(&fan->line, mark->bound_centre);
    AzRange sides = az_fan_bound(fan, side);
    if (sides.low > width || sides.high < -width) {
        return (AzRange){AZ_FAR, -AZ_FAR};
    }
    if (sides.low > -width && sides.high < width) {
        return all;
    }
    double cuts[6] = {all.low, all.high};
    int count = 2;
    count += az_quadratic_roots((AzQuadratic){side.c0 - width, side.c1, side.c2 - width}, all,
                                cuts + count);
    count += az_quadratic_roots((AzQuadratic){side.c0 + width, side.c1, side.c2 + width}, all,
                                cuts + count);
    AzRange rays = {AZ_FAR, -AZ_FAR};
    for (int i = 0; i < count; i++) {
        if (i >= 2 || fabs(az_quadratic_at(side, cuts[i])) <= width * (1 + cuts[i] * cuts[i])) {
            rays = (AzRange){az_min(rays.low, cuts[i]), az_max(rays.high, cuts[i])};
        }
    }
    return rays;
}

// The distances at which those rays can be inside the bound: near where they pass its centre.
static AzRange distances_through(const AzPiece *piece, const AzMark *mark, AzRange rays)
{
    const AzFan *fan = &piece->fan;
    if (fan->k > 0 && (piece->extent.high - piece->extent.low) * fan->size > az_half_turn(fan->k)) {
        return piece->extent; // So deep a piece may pass it on two laps.
    }
    AzRange feet = {AZ_FAR, -AZ_FAR};
    for (int i = 0; i < 3; i++) {
        AzRay ray = az_fan_ray(fan, rays.low + (rays.high - rays.low) * i / 2);
        AzVec3 ahead = az_dual(fan->k, ray.heading, ray.point);
        double foot = az_arc_ratio(fan->k, az_dot(ahead, mark->bound_centre),
                                   az_inner(fan->k, ray.point, mark->bound_centre));
        feet = (AzRange){az_min(feet.low, foot), az_max(feet.high, foot)};
    }
    // Three rays stand for all, so allow for the feet of those between.
    double margin = 1.03 * mark->bound_radius + 0.1 * (feet.high - feet.low);
    return (AzRange){az_max(piece->extent.low, fan->distance + (feet.low - margin) / fan->size),
                     az_min(piece->extent.high, fan->distance + (feet.high + margin) / fan->size)};
}

/// How a mark's unit shape lies in its frame and in its texture.
typedef struct Unit {
    AzFrame frame_from_unit; ///< Not an isometry.
    AzVec2 uv, uv_per_x, uv_per_y;
} Unit;

static Unit unit_of(double k, const AzMark *mark)
{
    if (mark->triangle) {
        AzFrame corners = triangle_corners(k, mark);
        const AzVec2 *uv = mark->triangle->uv;
        AzVec2 back = az_scale2(uv[0], -1);
        return (Unit){
            {az_subtract(corners.v2, corners.v1), az_subtract(corners.p, corners.v1), corners.v1},
            uv[0],
            az_add2(uv[1], back),
            az_add2(uv[2], back)};
    }
    double width = mark->half_width * mark->sector.size;
    double extent = stereographic(k, width);
    return (Unit){{{extent, 0, 0}, {0, extent, 0}, {0, 0, 1}}, {0.5, 0.5}, {0.5, 0}, {0, 0.5}};
}

static void store_line(vec4 out, AzFrame basis, AzVec3 line, double extra)
{
    AzVec3 pulled = az_frame_pull_line(basis, line);
    az_store4(out, pulled.x, pulled.y, pulled.z, extra);
}

// A face's line. With no face it is zero, which cuts nothing off.
static AzVec3 line_of(const AzWorld *world, AzFaceId face)
{
    return face != AZ_NONE ? az_world_face(world, face)->segment.normal : (AzVec3){0, 0, 0};
}

static double overrun_of(const AzWorld *world, const AzPiece *piece, const AzMark *mark)
{
    if (mark->kind == AZ_MARK_QUAD) {
        return QUAD_OVERRUN;
    }
    AzLinkId link = piece->exit != AZ_NONE ? az_world_face(world, piece->exit)->link : AZ_NONE;
    return link != AZ_NONE && !az_world_link(world, link)->rigid ? FITTED_OVERRUN : RIGID_OVERRUN;
}

// Returns false for a triangle that has no area.
static bool describe(AzMarkStrip *strip, const AzWorld *world, const AzPiece *piece,
                     const AzMark *mark)
{
    const AzSector *sector = &mark->sector;
    Unit unit = unit_of(piece->fan.k, mark);
    const AzFrame *basis = &unit.frame_from_unit;
    double determinant = az_dot(az_cross(basis->v1, basis->v2), basis->p);
    if (!(fabs(determinant) > 1e-30)) {
        return false;
    }
    AzFrame inverse = az_frame_invert(piece->fan.k, sector->frame);
    AzVec3 rows[] = {az_cross(basis->v2, basis->p), az_cross(basis->p, basis->v1),
                     az_cross(basis->v1, basis->v2), line_of(world, piece->entry)};
    for (int i = 0; i < 3; i++) {
        rows[i] = az_frame_pull_line(inverse, az_scale(rows[i], 1 / determinant));
    }
    az_strip_set_rows(&strip->strip, &piece->fan, rows, overrun_of(world, piece, mark));

    // Textures are stored from the top down.
    AzVec2 size = {mark->crop.size.x, -mark->crop.size.y};
    AzVec2 uv = {mark->crop.offset.x + size.x * unit.uv.x,
                 1 - mark->crop.offset.y + size.y * unit.uv.y};
    az_store4(strip->picture, size.x * unit.uv_per_x.x, size.y * unit.uv_per_x.y,
              size.x * unit.uv_per_y.x, size.y * unit.uv_per_y.y);
    AzFrame patch_from_unit = az_frame_compose(sector->frame, *basis);
    store_line(strip->exit, patch_from_unit,
               line_of(world, mark->kind == AZ_MARK_PILLAR ? AZ_NONE : piece->exit), mark->kind);
    store_line(strip->sector_entry, patch_from_unit, line_of(world, sector->entry), mark->texture);
    store_line(strip->sector_exit, patch_from_unit, line_of(world, sector->exit), mark->turns);
    store_line(strip->sector_from, *basis, (AzVec3){-sector->from.y, sector->from.x, 0}, uv.x);
    store_line(strip->sector_to, *basis, (AzVec3){sector->to.y, -sector->to.x, 0}, uv.y);
    az_color_store(mark->color, strip->color);
    return true;
}

// Narrows the piece's rays and distances to those that may show the mark. Returns whether any do.
static bool find_cover(const AzPiece *piece, const AzMark *mark, AzRange *rays, AzRange *distances)
{
    const AzFan *fan = &piece->fan;
    *rays = (AzRange){-fan->half, fan->half};
    *distances = piece->extent;
    if (fan->k * mark->bound_radius * mark->bound_radius < MUCH_OF_A_SPHERE) {
        *rays = rays_through(fan, mark);
        if (rays->low >= rays->high) {
            return false;
        }
        *distances = distances_through(piece, mark, *rays);
    }
    return distances->low < distances->high;
}

double az_mark_farthest(const AzPiece *piece, const AzMark *mark)
{
    AzRange rays;
    AzRange distances;
    return find_cover(piece, mark, &rays, &distances) ? distances.high : 0;
}

// Returns false if the mark is not a large square on a floor that looks flat.
static bool cover_square(AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                         const AzMark *mark, double distance, const AzView *view)
{
    const AzSector *sector = &mark->sector;
    double width = mark->half_width * sector->size;
    if (mark->kind != AZ_MARK_SQUARE || view->plain || piece->fan.k != 0 ||
        az_view_pixels(view, width / piece->fan.size) < LARGE_SQUARE) {
        return false;
    }
    const AzVec3 in_frame[] = {{1, 0, width},
                               {-1, 0, width},
                               {0, 1, width},
                               {0, -1, width},
                               {-sector->from.y, sector->from.x, 0},
                               {sector->to.y, -sector->to.x, 0}};
    AzVec3 lines[AZ_MOST_FLAT_SIDES] = {
        [AZ_COUNT(in_frame)] = line_of(world, sector->entry),
        line_of(world, sector->exit),
        line_of(world, piece->entry),
        line_of(world, piece->exit),
    };
    AzFrame inverse = az_frame_invert(0, sector->frame);
    for (int i = 0; i < AZ_COUNT(in_frame); i++) {
        lines[i] = az_frame_pull_line(inverse, in_frame[i]);
    }
    return az_cover_flat(quads, &piece->fan, lines, distance, view);
}

// Covers those rays and distances, less what lies before the piece's entry or beyond its exit.
static void cover_between_faces(AzQuads *quads, const AzPiece *piece, const AzMark *mark,
                                AzRange rays, AzRange distances, const AzView *view)
{
    double margin = mark->kind == AZ_MARK_QUAD ? 0.5 + QUAD_OVERRUN : 1;
    AzBoundary inner = {NULL, {distances.low, distances.low}, margin};
    AzBoundary outer = {NULL, {distances.high, distances.high}, margin};
    if (piece->entry != AZ_NONE && piece->entry_extent.high > distances.low) {
        inner.curve = &piece->entry_curve;
        inner.extent.high = az_min(piece->entry_extent.high, distances.high);
    }
    if (piece->exit_extent.low < distances.high && mark->kind != AZ_MARK_PILLAR) {
        outer.curve = &piece->exit_curve;
        outer.extent.low = az_max(piece->exit_extent.low, distances.low);
    }
    az_cover(quads, &piece->fan, rays, inner, outer, view);
}

void az_add_mark(AzMarkStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                 const AzMark *mark, const AzView *view)
{
    const AzFan *fan = &piece->fan;
    AzRange rays;
    AzRange distances;
    if (!find_cover(piece, mark, &rays, &distances)) {
        return;
    }
    AzMarkStrip strip = {0};
    if (!describe(&strip, world, piece, mark)) {
        return;
    }
    if (mark->is_eye && !view->plain && !view->eye && distances.low > 2 * mark->half_width) {
        strip.color[3] *= (float)IMAGE_OPACITY;
    }
    double soft_edge =
        0.5 / az_view_pixels(view, (distances.low + distances.high) / 2); // A pixel, in u.
    rays = (AzRange){az_max(rays.low - soft_edge, -fan->half),
                     az_min(rays.high + soft_edge, fan->half)};
    if (!cover_square(quads, world, piece, mark, distances.high, view)) {
        cover_between_faces(quads, piece, mark, rays, distances, view);
    }

    AZ_EACH (const AzQuad, quad, *quads) {
        az_strip_set_quad(&strip.strip, fan, quad);
        AZ_PUSH(*strips, strip);
    }
}

void az_add_pillar(AzMarkStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                   const AzPillar *pillar, const AzView *view)
{
    const AzFan *fan = &piece->fan;
    // Its frame faces away from the eye, so that all the pieces agree on where its collar is.
    double roots[2] = {0, 0};
    if (az_quadratic_roots(az_fan_form(&fan->line, pillar->centre), (AzRange){-2, 2}, roots) == 2 &&
        fabs(roots[1]) < fabs(roots[0])) {
        roots[0] = roots[1];
    }
    AzFrame frame = az_frame_at(fan->k, pillar->centre);
    AzVec3 heading = az_frame_apply(az_frame_invert(fan->k, frame),
                                    az_piece_pass(piece, roots[0], pillar->centre).heading);
    AzSector sector = {piece->patch, az_frame_turn(frame, az_unit2(az_xy(heading))), 1,
                       .entry = AZ_NONE, .exit = AZ_NONE};
    AzPiece deeper = *piece;
    deeper.extent.high = az_min(view->radius, piece->extent.high + 2 * pillar->radius / fan->size);
    AzMark mark = {AZ_MARK_PILLAR,     sector,
                   pillar->radius,     .color = AZ_STONE,
                   .texture = AZ_NONE, .turns = pillar->degrees / 360};
    az_mark_measure(&mark, fan->k);
    az_add_mark(strips, quads, world, &deeper, &mark, view);
}
