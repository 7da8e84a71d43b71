#include "render/sheaf.h"

/// In pixels: the widest piece that is worth it, how far their ends may differ, and the shortest
/// stretch that they must share.
#define WIDEST 30
#define RAGGED 14
#define SHORTEST 30

/// How far before a wall the floor starts to darken, in its patch's units, and at most in pixels.
#define FOOT 0.17
#define FOOT_PIXELS 40

/// A wall's fitted curve strays from its faces by less than this many pixels, times the view's
/// largeness. Chords stray from the curve that the map asked for by nearly as much.
#define FIT 0.35
#define FEWEST_FITTED 5

static bool is_narrow(const AzPiece *piece, const AzView *view)
{
    return 4 * piece->fan.half * az_view_pixels(view, piece->extent.high) <
           WIDEST * az_view_largeness(view);
}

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
static AzCurve fit_curve(const AzSheaf *sheaf)
{
    const AzFan *fan = &sheaf->whole.fan;
    double u[3];
    double t[3];
    for (int i = 0; i < 3; i++) {
        const AzPiece *piece = &sheaf->pieces[i * (sheaf->count - 1) / 2];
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

static bool fits(const AzSheaf *sheaf, const AzCurve *curve, const AzView *view)
{
    const AzFan *fan = &sheaf->whole.fan;
    for (const AzPiece *piece = sheaf->pieces; piece < sheaf->pieces + sheaf->count; piece++) {
        double error =
            az_curve_at(fan, curve, ray_of(fan, piece->fan.middle)) - az_piece_exit_at(piece, 0);
        if (!(fabs(error) < FIT * az_view_largeness(view) * az_view_pixel(view))) {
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

// Makes `whole` and `clear` for the first `count` pieces.
static void bind(AzSheaf *sheaf, const AzSight *sight, const AzWorld *world, const AzView *view)
{
    const AzPiece *pieces = sheaf->pieces;
    AzPiece *whole = &sheaf->whole;
    *whole = az_sight_join(sight, (int)(pieces - sight->pieces.items), sheaf->count, world);
    AzRange exits = pieces->exit_extent;
    sheaf->smooth = !view->plain && sheaf->count >= FEWEST_FITTED;
    for (const AzPiece *piece = pieces; piece < pieces + sheaf->count; piece++) {
        exits = az_range_union(exits, piece->exit_extent);
        sheaf->smooth &= end_alike(world, pieces, piece);
    }
    double pixel = 1 / az_view_scale(view, whole->extent.high);
    sheaf->clear = az_min(exits.low, view->radius) -
                   az_min(FOOT / pieces->fan.size, FOOT_PIXELS * pixel) - 3 * pixel;
    if (sheaf->smooth) {
        AzCurve curve = fit_curve(sheaf);
        if (fits(sheaf, &curve, view)) {
            sheaf->wall = *whole;
            sheaf->wall.exit = pieces->exit;
            sheaf->wall.exit_curve = curve;
            sheaf->wall.exit_extent = exits;
        } else if (sheaf->count >= 2 * FEWEST_FITTED) {
            sheaf->count /= 2;
            bind(sheaf, sight, world, view);
        } else {
            sheaf->smooth = false;
        }
    }
}

void az_sheaf_gather(AzSheaf *sheaf, const AzSight *sight, const AzWorld *world, int first,
                     const AzView *view)
{
    const AzPiece *pieces = sight->pieces.items + first;
    sheaf->pieces = pieces;
    sheaf->count = 1;
    sheaf->smooth = false;
    AzRange ends = {az_min(pieces->exit_extent.low, view->radius), pieces->extent.high};
    if (pieces->trunk == AZ_NONE || view->inspect || !is_narrow(pieces, view) ||
        ends.low - pieces->extent.low < SHORTEST * az_view_pixel(view)) {
        return;
    }
    for (const AzPiece *next = pieces + 1; first + sheaf->count < sight->pieces.count &&
                                           next->trunk == pieces->trunk && is_narrow(next, view);
         next++, sheaf->count++) {
        ends = az_range_union(
            ends, (AzRange){az_min(next->exit_extent.low, view->radius), next->extent.high});
        if (ends.high - ends.low > RAGGED * az_view_largeness(view) * az_view_pixel(view)) {
            break;
        }
    }
    if (sheaf->count > 1) {
        bind(sheaf, sight, world, view);
        sheaf->count = sheaf->smooth || sheaf->clear > sheaf->whole.extent.low ? sheaf->count : 1;
    }
}
