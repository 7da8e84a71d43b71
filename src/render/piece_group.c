#include "render/piece_group.h"

/// Limits on a group, in pixels.
#define WIDEST_PIECE 30
#define MOST_END_SPREAD 14 ///< Between the nearest end and the farthest.
#define SHORTEST_LENGTH 30

/// How far before a wall the floor starts to darken, in its patch's units, and at most in pixels.
#define WALL_SHADE 0.17
#define WALL_SHADE_PIXELS 40

/// How far a wall's fitted curve may stray from its faces, in pixels of a 1280×720 window. The
/// faces are chords, and stray nearly as far from the curve that the map asked for.
#define FIT_TOLERANCE 0.35
#define FEWEST_FITTED 5

static bool is_narrow(const AzPiece *piece, const AzView *view)
{
    return 4 * piece->fan.half * az_view_pixels(view, piece->extent.high) <
           WIDEST_PIECE * az_view_size_factor(view);
}

// The u of the ray that leaves the eye in a direction.
static double ray_of(const AzFan *fan, AzVec2 direction)
{
    return az_cross2(fan->middle, direction) / (1 + az_dot2(fan->middle, direction));
}

static AzQuadratic add_scaled(AzQuadratic sum, AzQuadratic term, double factor)
{
    return (AzQuadratic){sum.c0 + factor * term.c0, sum.c1 + factor * term.c1,
                         sum.c2 + factor * term.c2};
}

// Lagrange's interpolation, through the wall's two ends and a place between them.
static AzCurve fit_curve(const AzPieceGroup *group)
{
    const AzFan *fan = &group->whole.fan;
    double u[3];
    double t[3];
    for (int i = 0; i < 3; i++) {
        const AzPiece *piece = &group->pieces[i * (group->count - 1) / 2];
        double own = (i - 1) * piece->fan.half;
        u[i] = ray_of(fan, az_fan_direction(&piece->fan, own));
        t[i] = (az_piece_exit_at(piece, own) - fan->distance) * fan->size;
    }
    AzCurve curve = {.anchor = t[1]};
    for (int i = 0; i < 3; i++) {
        double a = u[(i + 1) % 3];
        double b = u[(i + 2) % 3];
        AzQuadratic basis = {a * b, -a - b, 1};
        AzTrig trig = az_trig(fan->k, t[i]);
        double weight = (1 + u[i] * u[i]) / az_quadratic_at(basis, u[i]);
        curve.s = add_scaled(curve.s, basis, weight * trig.s);
        curve.c = add_scaled(curve.c, basis, weight * trig.c);
    }
    if (fan->k > 0) {
        curve.anchor = az_unwrap(fan->k, az_arc(fan->k, curve.s.c0, curve.c.c0), t[1]);
    }
    return curve;
}

static bool fits(const AzPieceGroup *group, const AzCurve *curve, const AzView *view)
{
    const AzFan *fan = &group->whole.fan;
    for (const AzPiece *piece = group->pieces; piece < group->pieces + group->count; piece++) {
        double error =
            az_curve_at(fan, curve, ray_of(fan, piece->fan.middle)) - az_piece_exit_at(piece, 0);
        if (!(fabs(error) < FIT_TOLERANCE * az_view_size_factor(view) * az_view_pixel(view))) {
            return false;
        }
    }
    return true;
}

static bool end_alike(const AzWorld *world, const AzPiece *a, const AzPiece *b)
{
    const AzFace *x = az_piece_exit(a, world);
    const AzFace *y = az_piece_exit(b, world);
    return x && y && x->link == AZ_NONE && y->link == AZ_NONE && x->owner == y->owner &&
           (x->pillar == AZ_NONE) == (y->pillar == AZ_NONE);
}

// Fills in the rest of the group. A wall that one curve does not fit halves the count.
static void join_pieces(AzPieceGroup *group, const AzSight *sight, const AzWorld *world,
                        const AzView *view)
{
    const AzPiece *pieces = group->pieces;
    AzPiece *whole = &group->whole;
    *whole = az_sight_join(sight, (int)(pieces - sight->pieces.items), group->count, world);
    AzRange exits = pieces->exit_extent;
    group->smooth = !view->plain && group->count >= FEWEST_FITTED;
    for (const AzPiece *piece = pieces; piece < pieces + group->count; piece++) {
        exits = az_range_union(exits, piece->exit_extent);
        group->smooth = group->smooth && end_alike(world, pieces, piece);
    }
    double pixel = 1 / az_view_scale(view, whole->extent.high);
    group->clear = az_min(exits.low, view->radius) -
                   az_min(WALL_SHADE / pieces->fan.size, WALL_SHADE_PIXELS * pixel) - 3 * pixel;
    if (group->smooth) {
        AzCurve curve = fit_curve(group);
        if (fits(group, &curve, view)) {
            group->wall = *whole;
            group->wall.exit = pieces->exit;
            group->wall.exit_curve = curve;
            group->wall.exit_extent = exits;
        } else if (group->count >= 2 * FEWEST_FITTED) {
            group->count /= 2;
            join_pieces(group, sight, world, view);
        } else {
            group->smooth = false;
        }
    }
}

void az_piece_group_gather(AzPieceGroup *group, const AzSight *sight, const AzWorld *world,
                           int first, const AzView *view)
{
    const AzPiece *pieces = sight->pieces.items + first;
    group->pieces = pieces;
    group->count = 1;
    group->smooth = false;
    AzRange ends = {az_min(pieces->exit_extent.low, view->radius), pieces->extent.high};
    if (pieces->node_fan == AZ_NONE || view->inspect || !is_narrow(pieces, view) ||
        ends.low - pieces->extent.low < SHORTEST_LENGTH * az_view_pixel(view)) {
        return;
    }
    for (const AzPiece *next = pieces + 1;
         first + group->count < sight->pieces.count && next->node_fan == pieces->node_fan &&
         is_narrow(next, view);
         next++, group->count++) {
        ends = az_range_union(
            ends, (AzRange){az_min(next->exit_extent.low, view->radius), next->extent.high});
        if (ends.high - ends.low >
            MOST_END_SPREAD * az_view_size_factor(view) * az_view_pixel(view)) {
            break;
        }
    }
    if (group->count > 1) {
        join_pieces(group, sight, world, view);
        if (!group->smooth && group->clear <= group->whole.extent.low) {
            group->count = 1;
        }
    }
}
