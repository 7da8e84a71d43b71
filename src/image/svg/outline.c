#include "image/svg/outline.h"

#include <ctype.h>

/// A quarter of a unit circle is a curve whose controls are this far from its ends.
#define QUARTER_HANDLE 0.5522847493

#define SAMPLES_PER_CURVE 8

typedef struct Pen {
    AzSvgOutline *outline;
    AzVec2 at, start;
    AzVec2 control;    ///< The last one, which the next curve may mirror.
    char control_kind; ///< 'C' or 'Q' just after such a curve, and otherwise NUL.
} Pen;

static void move_to(Pen *pen, AzVec2 point)
{
    AZ_PUSH(*pen->outline, (AzSvgStep){'M', {point, point, point}});
    pen->at = pen->start = point;
}

static void add_step(Pen *pen, AzSvgStep step)
{
    const AzSvgOutline *outline = pen->outline;
    if (outline->count == 0 || outline->items[outline->count - 1].kind == 'Z') {
        move_to(pen, pen->at);
    }
    AZ_PUSH(*pen->outline, step);
    pen->at = step.points[2];
}

static void line_to(Pen *pen, AzVec2 point)
{
    add_step(pen, (AzSvgStep){'L', {point, point, point}});
}

static void curve_to(Pen *pen, AzVec2 first, AzVec2 second, AzVec2 end)
{
    add_step(pen, (AzSvgStep){'C', {first, second, end}});
}

static void close_path(Pen *pen)
{
    add_step(pen, (AzSvgStep){'Z', {pen->start, pen->start, pen->start}});
}

static AzVec2 between(AzVec2 from, AzVec2 to, double share)
{
    return az_add2(from, az_scale2(az_subtract2(to, from), share));
}

// A quarter of an ellipse, whose tangents at the two ends meet at `corner`.
static void round_corner(Pen *pen, AzVec2 corner, AzVec2 end)
{
    curve_to(pen, between(pen->at, corner, QUARTER_HANDLE), between(end, corner, QUARTER_HANDLE),
             end);
}

// Part of the unit circle, after `map`.
static void add_circle_arc(Pen *pen, AzAffine map, double from, double turn)
{
    int count = (int)(fabs(turn) / (AZ_PI / 2)) + 1;
    double handle = 4.0 / 3 * tan(turn / count / 4);
    for (int i = 0; i < count; i++) {
        AzVec2 a = {cos(from + turn * i / count), sin(from + turn * i / count)};
        AzVec2 b = {cos(from + turn * (i + 1) / count), sin(from + turn * (i + 1) / count)};
        curve_to(pen, az_affine_apply(map, az_rotate2(a, (AzVec2){1, handle})),
                 az_affine_apply(map, az_rotate2(b, (AzVec2){1, -handle})),
                 az_affine_apply(map, b));
    }
}

// `numbers` are the two radii, the tilt, and the flags for the larger arc and for turning from x
// towards y. The work is done where the ellipse is a unit circle and the chord's middle is 0.
static void arc_to(Pen *pen, const double numbers[5], AzVec2 end)
{
    AzVec2 radii = {fabs(numbers[0]), fabs(numbers[1])};
    AzVec2 tilt = {cos(numbers[2] * AZ_PI / 180), sin(numbers[2] * AZ_PI / 180)};
    AzVec2 half = az_rotate2(az_scale2(az_subtract2(end, pen->at), 0.5), az_conjugate2(tilt));
    half = (AzVec2){half.x / radii.x, half.y / radii.y};
    double sine = az_length2(half);
    if (!isnormal(sine)) {
        line_to(pen, end);
        return;
    }
    radii = az_scale2(radii, az_max(sine, 1)); // An ellipse that is too small grows to fit.
    AzVec2 along = az_scale2(half, 1 / sine);
    sine = az_min(sine, 1);
    double angle = numbers[3] != 0 ? AZ_PI - asin(sine) : asin(sine);
    double sense = numbers[4] != 0 ? 1 : -1;
    AzVec2 centre = az_scale2((AzVec2){-along.y, along.x}, sense * cos(angle));
    AzVec2 first = az_subtract2(az_scale2(along, -sine), centre);
    AzAffine map = {az_scale2(tilt, radii.x), az_scale2((AzVec2){-tilt.y, tilt.x}, radii.y),
                    between(pen->at, end, 0.5)};
    map.origin = az_affine_apply(map, centre);
    add_circle_arc(pen, map, atan2(first.y, first.x), 2 * sense * angle);
    pen->at = pen->outline->items[pen->outline->count - 1].points[2] = end;
}

// The first control of a curve that carries on smoothly from one of the same kind.
static AzVec2 mirrored_control(const Pen *pen, char kind)
{
    return pen->control_kind == kind ? between(pen->control, pen->at, 2) : pen->at;
}

static void follow_command(Pen *pen, char letter, const double n[7])
{
    bool relative = islower((unsigned char)letter);
    char kind = (char)toupper((unsigned char)letter);
    AzVec2 base = relative ? pen->at : (AzVec2){0, 0};
    AzVec2 a = az_add2(base, (AzVec2){n[0], n[1]});
    AzVec2 b = az_add2(base, (AzVec2){n[2], n[3]});
    char control_kind = '\0';
    if (kind == 'M') {
        move_to(pen, a);
    } else if (kind == 'L') {
        line_to(pen, a);
    } else if (kind == 'H') {
        line_to(pen, (AzVec2){a.x, pen->at.y});
    } else if (kind == 'V') {
        line_to(pen, (AzVec2){pen->at.x, base.y + n[0]});
    } else if (kind == 'C') {
        curve_to(pen, a, b, az_add2(base, (AzVec2){n[4], n[5]}));
        pen->control = b;
        control_kind = 'C';
    } else if (kind == 'S') {
        curve_to(pen, mirrored_control(pen, 'C'), a, b);
        pen->control = a;
        control_kind = 'C';
    } else if (kind == 'Q' || kind == 'T') {
        pen->control = kind == 'Q' ? a : mirrored_control(pen, 'Q');
        AzVec2 end = kind == 'Q' ? b : a;
        curve_to(pen, between(pen->at, pen->control, 2.0 / 3), between(end, pen->control, 2.0 / 3),
                 end);
        control_kind = 'Q';
    } else if (kind == 'A') {
        arc_to(pen, n, az_add2(base, (AzVec2){n[5], n[6]}));
    } else {
        close_path(pen);
    }
    pen->control_kind = control_kind;
}

// A flag is one digit, and needs nothing after it to set it apart.
static bool next_flag(const char **cursor, double *flag)
{
    az_svg_skip_separators(cursor);
    if (**cursor != '0' && **cursor != '1') {
        return false;
    }
    *flag = *(*cursor)++ - '0';
    return true;
}

static bool read_numbers(const char **cursor, char letter, double numbers[7])
{
    static const char kinds[] = "ZHVMLTSQCA";
    static const int counts[] = {0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const char *kind = letter ? strchr(kinds, toupper((unsigned char)letter)) : NULL;
    if (!kind) {
        return false;
    }
    for (int i = 0; i < counts[kind - kinds]; i++) {
        bool is_flag = *kind == 'A' && (i == 3 || i == 4);
        if (!(is_flag ? next_flag(cursor, &numbers[i]) : az_svg_next_number(cursor, &numbers[i]))) {
            return false;
        }
    }
    return true;
}

// `letter` is the command for any numbers that come before the first letter.
static bool follow_path(Pen *pen, const char *cursor, char letter)
{
    for (az_svg_skip_separators(&cursor); *cursor; az_svg_skip_separators(&cursor)) {
        if (isalpha((unsigned char)*cursor)) {
            letter = *cursor++;
        }
        double numbers[7] = {0};
        if (!read_numbers(&cursor, letter, numbers) || pen->outline->count > AZ_SVG_MAX_STEPS) {
            return false;
        }
        follow_command(pen, letter, numbers);
        // More numbers repeat a command, except that a move goes on as lines.
        if (letter == 'M' || letter == 'm') {
            letter = letter == 'M' ? 'L' : 'l';
        } else if (letter == 'Z' || letter == 'z') {
            letter = '\0';
        }
    }
    return true;
}

static AzVec2 pair_of(const AzSvgElement *shape, const char *x, const char *y, AzVec2 viewport)
{
    return (AzVec2){az_svg_length(az_svg_attribute(shape, x), viewport.x, 0),
                    az_svg_length(az_svg_attribute(shape, y), viewport.y, 0)};
}

// One radius alone stands for both.
static AzVec2 radii_of(const AzSvgElement *shape, AzVec2 viewport)
{
    AzVec2 radii = pair_of(shape, "rx", "ry", viewport);
    return (AzVec2){az_svg_attribute(shape, "rx") ? radii.x : radii.y,
                    az_svg_attribute(shape, "ry") ? radii.y : radii.x};
}

static void add_ellipse(Pen *pen, AzVec2 centre, AzVec2 radii)
{
    static const AzVec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    static const AzVec2 ends[] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    if (radii.x <= 0 || radii.y <= 0) {
        return;
    }
    AzAffine map = az_affine_box(centre, radii);
    move_to(pen, az_affine_apply(map, ends[3]));
    for (int i = 0; i < 4; i++) {
        round_corner(pen, az_affine_apply(map, corners[i]), az_affine_apply(map, ends[i]));
    }
    close_path(pen);
}

static void add_rectangle(Pen *pen, AzVec2 low, AzVec2 size, AzVec2 radii)
{
    static const AzVec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}};
    if (size.x <= 0 || size.y <= 0) {
        return;
    }
    bool rounded = radii.x > 0 && radii.y > 0;
    // How much of a side each corner takes: across, then down.
    double shares[2] = {0, 0};
    if (rounded) {
        shares[0] = az_min(radii.x / size.x, 0.5);
        shares[1] = az_min(radii.y / size.y, 0.5);
    }
    AzAffine map = az_affine_box(low, size);
    move_to(pen, az_affine_apply(map, (AzVec2){shares[0], 0}));
    for (int i = 1; i <= (rounded ? 4 : 3); i++) {
        AzVec2 before = between(corners[i], corners[i - 1], shares[(i + 1) % 2]);
        AzVec2 after = between(corners[i], corners[i + 1], shares[i % 2]);
        line_to(pen, az_affine_apply(map, before));
        if (rounded) {
            round_corner(pen, az_affine_apply(map, corners[i]), az_affine_apply(map, after));
        }
    }
    close_path(pen);
}

bool az_svg_is_shape(const AzSvgElement *element)
{
    static const char *const names[] = {"path", "rect",    "circle",  "ellipse",
                                        "line", "polygon", "polyline"};
    for (int i = 0; i < AZ_COUNT(names); i++) {
        if (az_svg_is(element, names[i])) {
            return true;
        }
    }
    return false;
}

bool az_svg_outline(AzSvgOutline *outline, const AzSvgElement *shape, AzVec2 viewport)
{
    outline->count = 0;
    Pen pen = {.outline = outline};
    bool good = true;
    if (az_svg_is(shape, "rect")) {
        add_rectangle(&pen, pair_of(shape, "x", "y", viewport),
                      pair_of(shape, "width", "height", viewport), radii_of(shape, viewport));
    } else if (az_svg_is(shape, "circle")) {
        double diagonal = az_length2(viewport) / sqrt(2);
        add_ellipse(&pen, pair_of(shape, "cx", "cy", viewport),
                    pair_of(shape, "r", "r", (AzVec2){diagonal, diagonal}));
    } else if (az_svg_is(shape, "ellipse")) {
        add_ellipse(&pen, pair_of(shape, "cx", "cy", viewport), radii_of(shape, viewport));
    } else if (az_svg_is(shape, "line")) {
        move_to(&pen, pair_of(shape, "x1", "y1", viewport));
        line_to(&pen, pair_of(shape, "x2", "y2", viewport));
    } else if (az_svg_is(shape, "path")) {
        const char *data = az_svg_attribute(shape, "d");
        good = !data || follow_path(&pen, data, '\0');
    } else if (az_svg_attribute(shape, "points")) {
        good = follow_path(&pen, az_svg_attribute(shape, "points"), 'M');
        if (az_svg_is(shape, "polygon") && outline->count > 0) {
            close_path(&pen);
        }
    }
    return good;
}

// De Casteljau's construction.
static AzVec2 curve_at(AzVec2 from, const AzVec2 points[3], double t)
{
    AzVec2 middle = between(points[0], points[1], t);
    return between(between(between(from, points[0], t), middle, t),
                   between(middle, between(points[1], points[2], t), t), t);
}

AzSvgOutlineSize az_svg_outline_measure(const AzSvgOutline *outline, AzAffine map)
{
    AzSvgOutlineSize size = {.box = AZ_EMPTY_BOX};
    AzVec2 from = {0, 0};
    AzVec2 last = {0, 0};
    AZ_EACH (const AzSvgStep, step, *outline) {
        int samples = step->kind == 'C' ? SAMPLES_PER_CURVE : 1;
        for (int i = 1; i <= samples; i++) {
            AzVec2 point =
                i < samples ? curve_at(from, step->points, (double)i / samples) : step->points[2];
            point = az_affine_apply(map, point);
            size.box = az_box_include(size.box, point);
            if (step->kind != 'M') {
                size.length += az_length2(az_subtract2(point, last));
            }
            last = point;
        }
        from = step->points[2];
    }
    return size;
}
