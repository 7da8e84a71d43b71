#include "render/strokes.h"

#include "render/gpu_values.h"
#include "sight/locate.h"

/// In pixels: how far a stroke may stray from its line, and half the least width that it has.
#define SAG 0.25
#define THINNEST 0.55

/// Near a focus a line would swell to fill the view. It stops at this many times its usual width.
#define WIDEST 2.0

#define MOST_HALVINGS 12

/// A line that lies on a link belongs to the pieces on both sides.
#define ON_FACE 1e-6

/// Less of a line than this is not drawn.
#define SMALLEST_SHARE 1e-6

#define SPECK_HALF_WIDTH 1.5

/// A point of a line, on the screen.
typedef struct Point {
    double share; ///< Of the way from the line's first end to its second, along the chord.
    AzVec3 place;
    AzVec2 at;
    double area; ///< The square pixels in one of the patch's square units.
} Point;

double az_exit_magnification(const AzPiece *piece, const AzWorld *world)
{
    AzVec3 middle = az_world_face(world, piece->exit)->segment.frame.p;
    return piece->exit_extent.low * piece->fan.size /
           (fabs(az_dot(piece->fan.line.v2, middle)) + 1e-30);
}

void az_add_stroke(AzStrokes *strokes, AzVec2 from, AzVec2 to, AzRange half_widths, AzColor color,
                   AzLineStyle style)
{
    AzStroke *stroke = AZ_APPEND(*strokes);
    az_store4(stroke->ends, from.x, from.y, to.x, to.y);
    az_store4(stroke->form, half_widths.low, half_widths.high, 0, 0);
    az_store4(stroke->style, style, 0, 0, 0);
    az_color_store(color, stroke->color);
}

// The pixels across the rays in one of the patch's units. `side` is az_fan_form of the point.
static double scale_across(AzQuadratic side, double u, double pixels)
{
    return 2 * pixels / (fabs(side.c1 + 2 * u * side.c2) + 1e-30);
}

static Point project(const AzStrokeContext *context, const AzLine *line, double share)
{
    const AzFan *fan = &context->piece->fan;
    Point point = {share,
                   az_point_normalize(fan->k, az_combine(line->from, 1 - share, line->to, share))};
    AzQuadratic side = az_fan_form(&fan->line, point.place);
    double roots[2];
    if (az_quadratic_roots(side, (AzRange){-fan->half, fan->half}, roots) == 0) {
        bool first =
            fabs(az_quadratic_at(side, -fan->half)) < fabs(az_quadratic_at(side, fan->half));
        roots[0] = first ? -fan->half : fan->half;
    }
    double distance = az_max(0, az_piece_pass(context->piece, roots[0], point.place).distance);
    double pixels = az_view_pixels(context->view, distance);
    double along = az_view_scale(context->view, distance) / fan->size;
    point.at = az_scale2(az_fan_direction(fan, roots[0]), pixels);
    point.area = along * (pixels > 1 ? scale_across(side, roots[0], pixels) : along);
    return point;
}

static bool has_pattern(AzLineStyle style)
{
    return style >= AZ_LINE_DASHED;
}

static bool has_gaps(AzLineStyle style)
{
    return style >= AZ_LINE_DASHED && style <= AZ_LINE_RAILS;
}

static void add_chord(const AzStrokeContext *context, const AzLine *line, const Point *from,
                      const Point *to)
{
    const AzFan *fan = &context->piece->fan;
    double pixels = az_length2(az_subtract2(to->at, from->at));
    if (pixels < 0.02 ||
        az_min(az_length2(from->at), az_length2(to->at)) - pixels > context->view->disc) {
        return;
    }
    double width = line->nib.half_width * az_distance(fan->k, from->place, to->place) / pixels;
    double widest = az_max(THINNEST, WIDEST * line->nib.half_width /
                                         (fan->size * az_view_pixel(context->view)));
    AzRange half = {width * from->area, width * to->area};
    // A line under the least width is drawn fainter instead. Solid ones stay clear enough to see.
    double faintest = has_gaps(line->nib.style) ? 0.2 : 0.7;
    AzColor color =
        az_color_faded(line->nib.color, az_max(faintest, (half.low + half.high) / (2 * THINNEST)));
    az_add_stroke(
        context->strokes, from->at, to->at,
        (AzRange){az_clamp(half.low, THINNEST, widest), az_clamp(half.high, THINNEST, widest)},
        color, line->nib.style);
    if (has_pattern(line->nib.style)) {
        float *form = context->strokes->items[context->strokes->count - 1].form;
        form[2] = (float)(line->begun + az_distance(fan->k, line->from, from->place));
        form[3] = (float)(line->begun + az_distance(fan->k, line->from, to->place));
    }
}

// A curve is made of geodesics. Where they are squeezed shorter than they are wide, following the
// bow of each would fray its edges.
static double allowed_sag(const AzStrokeContext *context, const AzLine *line, double length)
{
    double half_width =
        line->nib.half_width / (context->piece->fan.size * az_view_pixel(context->view));
    return length < 4 * half_width ? az_max(SAG, half_width / 2) : SAG;
}

// Whether a stretch of a line is wholly outside the disc. Its middle is needed too: between two far
// points, a hyperbolic line dips towards the eye.
static bool is_past_rim(const AzView *view, AzVec2 from, AzVec2 middle, AzVec2 to)
{
    double nearest = az_min(az_length2(middle), az_min(az_length2(from), az_length2(to)));
    AzVec2 back = az_scale2(middle, -1);
    return nearest > view->disc && nearest - view->disc > az_max(az_length2(az_add2(from, back)),
                                                                 az_length2(az_add2(to, back)));
}

static void add_curve(const AzStrokeContext *context, const AzLine *line, const Point *from,
                      const Point *to, int halvings)
{
    AzVec2 chord = az_subtract2(to->at, from->at);
    if (halvings < MOST_HALVINGS && az_length2(chord) > 4) {
        // In hyperbolic coordinates the middle of a chord is far from the middle of its geodesic.
        const double weights[] = {
            1 / az_combine(line->from, 1 - from->share, line->to, from->share).z * from->place.z,
            1 / az_combine(line->from, 1 - to->share, line->to, to->share).z * to->place.z};
        Point middle = project(context, line,
                               (from->share * weights[0] + to->share * weights[1]) /
                                   (weights[0] + weights[1]));
        if (is_past_rim(context->view, from->at, middle.at, to->at)) {
            return;
        }
        AzVec2 out = az_add2(middle.at, az_scale2(az_add2(from->at, to->at), -0.5));
        if (fabs(az_cross2(az_unit2(chord), out)) > allowed_sag(context, line, az_length2(chord)) ||
            az_length2(out) > 0.1 * az_length2(chord) + 1) {
            add_curve(context, line, from, &middle, halvings + 1);
            add_curve(context, line, &middle, to, halvings + 1);
            return;
        }
    }
    add_chord(context, line, from, to);
}

// Narrows the range of shares to where a linear function, given at the two ends, is positive.
static void clip(AzRange *shares, double first, double second)
{
    if (first < 0 && second < 0) {
        shares->high = -1;
    } else if (first < 0) {
        shares->low = az_max(shares->low, first / (first - second));
    } else if (second < 0) {
        shares->high = az_min(shares->high, first / (first - second));
    }
}

// Narrows the range of shares to the front of a face, if there is one.
static void clip_to_face(AzRange *shares, const AzWorld *world, AzFaceId face, const AzLine *line)
{
    if (face != AZ_NONE && shares->low < shares->high) {
        AzVec3 normal = az_world_face(world, face)->segment.normal;
        clip(shares, az_dot(normal, line->from) + ON_FACE, az_dot(normal, line->to) + ON_FACE);
    }
}

// Which side of the fan's first and last rays each end of the line is on. Returns false if the line
// is wholly to one side of the fan.
static bool find_sides(const AzFan *fan, const AzLine *line, double first[2], double last[2])
{
    // A seam that points at the eye is the very side of a wedge, and a line may lie along it.
    double half = fan->half + AZ_SIGHT_OVERLAP;
    for (int end = 0; end < 2; end++) {
        AzQuadratic side = az_fan_form(&fan->line, end ? line->to : line->from);
        first[end] = az_quadratic_at(side, -half);
        last[end] = az_quadratic_at(side, half);
    }
    return !(first[0] * first[1] > 0 && last[0] * last[1] > 0 && first[0] * last[0] > 0);
}

bool az_line_may_show(const AzFan *fan, const AzLine *line)
{
    double first[2];
    double last[2];
    return find_sides(fan, line, first, last);
}

void az_add_line(const AzStrokeContext *context, const AzLine *line)
{
    const AzPiece *piece = context->piece;
    const AzFan *fan = &piece->fan;
    double first[2];
    double last[2];
    if (!find_sides(fan, line, first, last)) {
        return;
    }
    // Beyond a focus the rays have crossed over, so the wedge is on the other side of both.
    for (int sign = -1; sign <= 1; sign += 2) {
        AzRange shares = {0, 1};
        clip(&shares, sign * first[0], sign * first[1]);
        clip(&shares, -sign * last[0], -sign * last[1]);
        clip_to_face(&shares, context->world, piece->entry, line);
        clip_to_face(&shares, context->world, piece->exit, line);
        if (shares.high - shares.low < SMALLEST_SHARE) {
            continue;
        }
        double middle = (shares.low + shares.high) / 2;
        AzVec3 place =
            az_point_normalize(piece->fan.k, az_combine(line->from, 1 - middle, line->to, middle));
        double distance = az_piece_pass(piece, 0, place).distance;
        double slack = 0.3 * (piece->extent.high - piece->extent.low) + 1e-3;
        if (distance > az_max(0, piece->extent.low - slack) &&
            (piece->fan.k <= 0 ||
             distance < (piece->exit != AZ_NONE
                             ? piece->exit_extent.high
                             : piece->extent.high + az_half_turn(fan->k) / (2 * fan->size)) +
                            slack)) {
            double inset = 1e-5 * (shares.high - shares.low);
            Point from = project(context, line, shares.low + inset);
            Point to = project(context, line, shares.high - inset);
            add_curve(context, line, &from, &to, 0);
        }
    }
}

void az_add_speck(const AzStrokeContext *context, AzVec3 centre, double radius, AzColor color)
{
    const AzFan *fan = &context->piece->fan;
    AzSighting images[2];
    if (az_piece_locate(context->piece, context->world, centre, 0, images) == 0) {
        return;
    }
    double pixels = az_view_pixels(context->view, images[0].distance);
    double half_width = radius * scale_across(az_fan_form(&fan->line, centre), images[0].u, pixels);
    if (half_width < 2 * SPECK_HALF_WIDTH && pixels > 1) {
        AzVec2 direction = az_fan_direction(fan, images[0].u);
        double half_length =
            az_max(SPECK_HALF_WIDTH,
                   0.7 * radius * az_view_scale(context->view, images[0].distance) / fan->size);
        az_add_stroke(context->strokes, az_scale2(direction, pixels - half_length),
                      az_scale2(direction, pixels + half_length),
                      (AzRange){SPECK_HALF_WIDTH, SPECK_HALF_WIDTH},
                      az_color_faded(color, 2 - half_width / SPECK_HALF_WIDTH), AZ_LINE_SOLID);
    }
}
