#include "atlas/model/wrapped.h"

/// A doughnut's ring over its tube, at the least. A square's would leave almost no hole.
#define SLIMMEST_RING 2.0

/// A Möbius strip's half-width over its ring's radius, at the most: where it lies level and has to
/// leave a hole, and where it stands upright.
#define WIDEST_STRIP 0.58
#define TALLEST_STRIP 0.7

/// A tube that would be more than this many times as tall as it is wide is made stouter, by up to
/// the second factor.
#define SLIMMEST_TUBE 2.0
#define MOST_WIDENING 1.5

/// A point is on a side of the box within this share of the box's size.
#define ON_SIDE 0.02

/// A tube is bent from this fold on.
#define BENDING 0.4

enum {
    BOTTLE_STEPS = 256
};

/// The centre and radius of a bottle's tube, as the control points of a closed B-spline. It starts
/// at the lip of the base, goes up the outside and over the neck, and comes down inside.
static const AzVec3 BOTTLE[] = {
    {0, -0.05, 1.25},  {0, -0.05, 1.75}, {0, 0.55, 2.15},   {0, 1.5, 2.15},
    {0, 2.45, 1.65},   {0, 3.3, 1.0},    {0.05, 4.2, 0.75}, {0.7, 5.15, 0.7},
    {2.0, 5.35, 0.66}, {3.0, 4.5, 0.62}, {2.9, 3.2, 0.6},   {1.8, 2.45, 0.58},
    {0.6, 2.0, 0.56},  {0, 1.25, 0.56},  {0, 0.5, 0.6},     {0, -0.05, 0.8}};

/// A place on the curve that a tube runs along, in the xy plane.
typedef struct Spine {
    AzVec2 at;
    double heading, radius;
} Spine;

/// The rectangle with its long way round as u. Both u and v run from −1/2 to 1/2.
typedef struct Sheet {
    double length, width;
    AzSewing along, across;
    double k;
    double rolled, bent; ///< From 0 to 1.
    Spine *bottle;       ///< At each of its steps, and at its end.
} Sheet;

static double mix(double a, double b, double share)
{
    return a + (b - a) * share;
}

// The end of an arc of that length which leaves the origin along x, and turns by `angle` to −y.
static AzVec2 arc(double length, double angle)
{
    if (fabs(angle) < 1e-9) {
        return (AzVec2){length, 0};
    }
    return (AzVec2){length * sin(angle) / angle, length * (cos(angle) - 1) / angle};
}

// Bends a bar along x into a ring, away from the viewer. `section` is in the bar's yz plane.
static AzVec3 bend(double u, double length, double bent, AzVec2 section)
{
    double angle = 2 * AZ_PI * u * bent;
    AzVec2 centre = arc(u * length, angle);
    return (AzVec3){centre.x + section.y * sin(angle), section.x,
                    centre.y + section.y * cos(angle)};
}

// A point of a tube's cross-section, about the axis that it will have.
static AzVec2 roll(double v, double radius, double rolled)
{
    return az_add2(arc(2 * AZ_PI * radius * v, 2 * AZ_PI * v * rolled),
                   (AzVec2){0, radius * rolled});
}

static AzVec3 tube_point(const Sheet *sheet, double u, double v)
{
    double radius = sheet->length / (2 * AZ_PI);
    double height = v * sheet->width;
    double flare = 0;
    if (sheet->k < 0) { // A catenoid, which keeps angles as the band on the page does.
        flare = radius * (cosh(az_clamp(height / radius, -2, 2)) - 1) * sheet->bent;
    }
    double widening = az_clamp(sheet->width / (2 * radius * SLIMMEST_TUBE), 1, MOST_WIDENING);
    return bend(u, sheet->length * mix(1, widening, sheet->bent), sheet->bent,
                (AzVec2){height, flare});
}

// The half-widths of a strip where it is upright and where it is level, in its ring's radii.
static AzVec2 strip_section(const Sheet *sheet)
{
    double half = AZ_PI * sheet->width / sheet->length;
    return (AzVec2){az_min(half, TALLEST_STRIP), az_min(half, WIDEST_STRIP)};
}

// A strip that is too wide is made this many times longer and narrower, which keeps its area.
static double strip_stretch(const Sheet *sheet)
{
    AzVec2 section = strip_section(sheet);
    return sqrt(2 * AZ_PI * sheet->width / sheet->length / (section.x + section.y));
}

static AzVec3 strip_point(const Sheet *sheet, double u, double v)
{
    double length = sheet->length * strip_stretch(sheet);
    AzVec2 widths = az_scale2(strip_section(sheet), length / AZ_PI);
    AzVec2 twist = az_turn_of(AZ_PI * u * sheet->rolled);
    return bend(u, mix(sheet->length, length, sheet->rolled), sheet->bent,
                (AzVec2){v * twist.x * mix(sheet->width, widths.x, sheet->rolled),
                         v * twist.y * mix(sheet->width, widths.y, sheet->rolled)});
}

// Its ring's radius over its tube's.
static double doughnut_ratio(const Sheet *sheet)
{
    return az_max(SLIMMEST_RING, hypot(1, sheet->length / sheet->width));
}

// The inside of a doughnut is shorter than its outside, so it is given more of v. That keeps
// pieces the same shape all over.
static AzVec3 doughnut_point(const Sheet *sheet, double u, double v)
{
    double tube = sheet->width / (2 * AZ_PI);
    double ratio = doughnut_ratio(sheet);
    double spread = mix(1, sqrt((ratio + 1) / (ratio - 1)), sheet->bent);
    v = atan2(spread * sin(AZ_PI * v), cos(AZ_PI * v)) / AZ_PI;
    return bend(u, mix(sheet->length, ratio * sheet->width, sqrt(sheet->bent)), sheet->bent,
                roll(v, tube, sheet->rolled));
}

static AzVec3 bottle_spline(double t)
{
    int count = AZ_COUNT(BOTTLE);
    int first = (int)floor(t * count);
    double s = t * count - first;
    const double weights[] = {(1 - s) * (1 - s) * (1 - s), 4 - s * s * (6 - 3 * s),
                              1 + 3 * s * (1 + s - s * s), s * s * s};
    AzVec3 point = {0, 0, 0};
    for (int i = 0; i < 4; i++) {
        point = az_add(point, az_scale(BOTTLE[(first + i + count - 1) % count], weights[i] / 6));
    }
    return point;
}

// The finished bottle's spine, at even steps along the outline of its tube. Returns their length.
static double trace_bottle(Spine *spine)
{
    enum {
        FINE = 4 * BOTTLE_STEPS
    };
    double walked[FINE + 1] = {0};
    for (int i = 1; i <= FINE; i++) {
        AzVec3 step = az_subtract(bottle_spline((double)i / FINE), bottle_spline((i - 1.0) / FINE));
        walked[i] = walked[i - 1] + az_length(step);
    }
    double heading = AZ_PI / 2;
    for (int i = 0, fine = 0; i <= BOTTLE_STEPS; i++) {
        double wanted = walked[FINE] * i / BOTTLE_STEPS;
        while (fine < FINE - 1 && walked[fine + 1] < wanted) {
            fine++;
        }
        double t = (fine + (wanted - walked[fine]) / (walked[fine + 1] - walked[fine])) / FINE;
        AzVec3 at = bottle_spline(t);
        // At the lip the spine is at rest and turns back, so there it keeps the heading that it
        // had.
        if (at.y > 1) {
            AzVec2 step = az_xy(az_subtract(bottle_spline(t + 0.5 / FINE), at));
            heading += remainder(atan2(step.y, step.x) - heading, 2 * AZ_PI);
        } else if (i > BOTTLE_STEPS / 2) {
            heading = -AZ_PI / 2;
        }
        spine[i] = (Spine){az_xy(at), heading, at.z};
    }
    return walked[FINE] / BOTTLE_STEPS;
}

// Bends a straight tube part of the way to the bottle, by turning each step of its spine.
static void bend_bottle(Sheet *sheet)
{
    Spine whole[BOTTLE_STEPS + 1];
    double outline = trace_bottle(whole) * BOTTLE_STEPS;
    double scale = sqrt(sheet->length * sheet->width / (outline * 2 * AZ_PI));
    double bent = sheet->bent;
    AzVec2 at = {0, 0};
    AzVec2 sum = {0, 0};
    for (int i = 0; i <= BOTTLE_STEPS; i++) {
        if (i > 0) {
            AzVec2 step = az_rotate2(az_subtract2(whole[i].at, whole[i - 1].at),
                                     az_turn_of(-whole[i].heading));
            step = az_add2(az_scale2(step, scale * sqrt(bent)),
                           (AzVec2){(1 - sqrt(bent)) * sheet->length / BOTTLE_STEPS, 0});
            at = az_add2(at, az_rotate2(step, az_turn_of(whole[i].heading * bent)));
        }
        sheet->bottle[i] = (Spine){at, whole[i].heading * bent,
                                   mix(sheet->width / (2 * AZ_PI), scale * whole[i].radius, bent)};
        sum = az_add2(sum, at);
    }
    for (int i = 0; i <= BOTTLE_STEPS; i++) {
        sheet->bottle[i].at =
            az_subtract2(sheet->bottle[i].at, az_scale2(sum, 1.0 / (BOTTLE_STEPS + 1)));
    }
}

static AzVec3 bottle_point(const Sheet *sheet, double u, double v)
{
    double steps = az_clamp(u + 0.5, 0, 1) * BOTTLE_STEPS;
    const Spine *before = &sheet->bottle[(int)az_min(steps, BOTTLE_STEPS - 1)];
    double share = steps - (double)(before - sheet->bottle);
    AzVec2 section = roll(v, mix(before->radius, before[1].radius, share), sheet->rolled);
    AzVec2 at = az_add2(az_scale2(before->at, 1 - share), az_scale2(before[1].at, share));
    at = az_add2(at, az_rotate2((AzVec2){0, section.x},
                                az_turn_of(mix(before->heading, before[1].heading, share))));
    return (AzVec3){at.x, at.y, section.y};
}

static AzVec3 sheet_point(const Sheet *sheet, double u, double v)
{
    if (sheet->across == AZ_SEWN_NOT) {
        return sheet->along == AZ_SEWN_MIRRORED ? strip_point(sheet, u, v)
                                                : tube_point(sheet, u, v);
    }
    return sheet->along == AZ_SEWN_MIRRORED ? bottle_point(sheet, u, v)
                                            : doughnut_point(sheet, u, v);
}

bool az_wrapped_is_turned(const AzWrapped *wrapped)
{
    if (wrapped->sewing[0] != wrapped->sewing[1]) {
        return wrapped->sewing[1] > wrapped->sewing[0];
    }
    return az_box_size(wrapped->box).y > (1 + ON_SIDE) * az_box_size(wrapped->box).x;
}

// Both coordinates run from −1/2 to 1/2.
static AzVec2 in_box(AzBox box, AzVec2 at)
{
    AzVec2 offset = az_subtract2(at, az_box_middle(box));
    return (AzVec2){offset.x / az_box_size(box).x, offset.y / az_box_size(box).y};
}

static Sheet sheet_of(const AzWrapped *wrapped, double fold)
{
    bool turned = az_wrapped_is_turned(wrapped);
    AzVec2 size = az_box_size(wrapped->box);
    return (Sheet){.length = turned ? size.y : size.x,
                   .width = turned ? size.x : size.y,
                   .along = wrapped->sewing[turned ? 1 : 0],
                   .across = wrapped->sewing[turned ? 0 : 1],
                   .k = wrapped->k,
                   .rolled = az_smooth_step(0, AZ_ROLLED_FOLD, fold),
                   .bent = az_smooth_step(BENDING, 1, fold)};
}

AzVec2 az_wrapped_stretch(const AzWrapped *wrapped)
{
    Sheet sheet = sheet_of(wrapped, 1);
    bool is_strip = sheet.across == AZ_SEWN_NOT && sheet.along == AZ_SEWN_MIRRORED;
    double along = is_strip ? strip_stretch(&sheet) : 1;
    return az_wrapped_is_turned(wrapped) ? (AzVec2){1 / along, along} : (AzVec2){along, 1 / along};
}

AzVec3 az_strip_point(AzVec2 size, double u, double v)
{
    return strip_point(&(Sheet){size.x, size.y, .rolled = 1, .bent = 1}, u, v);
}

AzVec3 az_doughnut_point(double slimness, double u, double v)
{
    Sheet sheet = {.length = slimness, .width = 1, .rolled = 1, .bent = 1};
    double radius = doughnut_ratio(&sheet) / (2 * AZ_PI);
    AzVec3 point = doughnut_point(&sheet, u, remainder(v, 1));
    return az_scale((AzVec3){point.z + radius, point.x, point.y}, 1 / radius);
}

void az_wrapped_shape(const AzPart *part, const AzWrapped *wrapped, double fold)
{
    bool turned = az_wrapped_is_turned(wrapped);
    Spine bottle[BOTTLE_STEPS + 1];
    Sheet sheet = sheet_of(wrapped, fold);
    sheet.bottle = bottle;
    if (sheet.across == AZ_SEWN_NOT) {
        sheet.bent = sheet.along == AZ_SEWN_MIRRORED ? az_smooth_step(BENDING / 2, 1, fold) : fold;
    } else if (sheet.along == AZ_SEWN_MIRRORED) {
        bend_bottle(&sheet);
    }
    AzVec2 middle = az_box_middle(wrapped->box);
    AZ_EACH (const int, vertex, part->vertices) {
        AzVec2 at = in_box(wrapped->box, az_part_vertex(part, *vertex)->flat);
        AzVec3 point = turned ? sheet_point(&sheet, at.y, -at.x) : sheet_point(&sheet, at.x, at.y);
        AzVec2 on_page = az_add2(turned ? (AzVec2){-point.y, point.x} : az_xy(point), middle);
        part->positions[*vertex] = (AzVec3){on_page.x, on_page.y, point.z};
    }
}

// Counts a stitch between opposite sides, as straight, as mirrored, or in the middle as both.
// Returns false if it is neither.
static bool count_stitch(double a_out, double a_along, double b_out, double b_along, int counts[3])
{
    if (fabs(a_out - b_out) < 1 - ON_SIDE) {
        return false;
    }
    bool straight = fabs(a_along - b_along) < ON_SIDE;
    bool mirrored = fabs(a_along + b_along) < ON_SIDE;
    counts[AZ_SEWN_STRAIGHT] += straight ? 1 : 0;
    counts[AZ_SEWN_MIRRORED] += mirrored ? 1 : 0;
    return straight || mirrored;
}

bool az_wrapped_find(const AzPart *part, AzWrapped *wrapped)
{
    const AzChart *chart = az_part_chart(part, part->vertices.items[0]);
    *wrapped = (AzWrapped){az_part_box(part), .k = chart->kind == AZ_CHART_BAND ? chart->k : 0};
    int counts[2][3] = {{0}};
    int others = 0;
    AZ_EACH (const AzStitch, stitch, part->stitches) {
        AzVec2 a = in_box(wrapped->box, az_part_vertex(part, stitch->vertices[0])->flat);
        AzVec2 b = in_box(wrapped->box, az_part_vertex(part, stitch->vertices[1])->flat);
        if (!az_stitch_is_flat(part->mesh, stitch) &&
            !count_stitch(a.x, a.y, b.x, b.y, counts[0]) &&
            !count_stitch(a.y, a.x, b.y, b.x, counts[1])) {
            others++;
        }
    }
    int sewn = 0;
    for (int axis = 0; axis < 2; axis++) {
        const int *count = counts[axis];
        AzSewing most =
            count[AZ_SEWN_MIRRORED] > count[AZ_SEWN_STRAIGHT] ? AZ_SEWN_MIRRORED : AZ_SEWN_STRAIGHT;
        // The corners of a box are sewn to each other by its other two sides.
        if (count[most] > 2) {
            wrapped->sewing[axis] = most;
            sewn += count[most];
        }
    }
    return sewn > 0 && others <= sewn;
}
