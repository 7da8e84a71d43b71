// SDL2_image draws the result in floats, and checks nothing. So every number that is written here
// is first held to a range in which that arithmetic neither overflows nor stalls.
#include "image/svg/paint.h"

#include "image/svg/color.h"

/// In pixels. A float still tells fractions of a pixel apart at this distance.
#define FARTHEST 1e6
#define WIDEST_STROKE (8.0 * AZ_SVG_SIDE)
#define SHORTEST_GRADIENT 0.01
#define SHORTEST_DASH 0.25

/// The least that a transform may shrink by, and the most that it may enlarge by.
#define LEAST_STRETCH 1e-9
#define MOST_STRETCH 1e9

#define MAX_DASHES 8
#define MAX_STOPS 256
#define MAX_GRADIENT_CHAIN 8
#define MAX_MITER_LIMIT 100

/// The costs of a shape, and of each pixel of its box, pixel of its outline, step and dash.
#define SHAPE_COST 60
#define AREA_COST 0.003
#define LENGTH_COST 0.1
#define STEP_COST 2
#define DASH_COST 10
#define GRADIENT_COST 100

typedef struct Shape {
    AzSvgOutput *output;
    const AzSvgElement *element;
    const AzSvgOutline *outline;
    const AzSvgContext *context;
    AzSvgOutlineSize in_pixels;
} Shape;

typedef struct Paint {
    AzSvgColor color; ///< Only its alpha counts for a gradient.
    int gradient;     ///< Its number in the output, or 0 for a plain colour.
} Paint;

static const char *property(const Shape *shape, AzSvgProperty which)
{
    return shape->context->style.values[which];
}

static AzSvgColor color_of(const Shape *shape, const char *text)
{
    if (az_text_matches(text, "currentColor")) {
        text = property(shape, AZ_SVG_COLOR);
    }
    AzSvgColor color;
    if (!az_svg_color(text, &color)) {
        az_svg_warn(shape->output->tree, shape->element->line,
                    "the colour \"%.40s\" is drawn as black; write it as #rrggbb", text);
        return (AzSvgColor){.alpha = 1};
    }
    return color;
}

static void write_matrix(AzText *text, const char *name, AzAffine map)
{
    az_text_append(text, " %s='matrix(%.9g %.9g %.9g %.9g %.9g %.9g)'", name, map.x.x, map.x.y,
                   map.y.x, map.y.y, map.origin.x, map.origin.y);
}

static bool is_usable(AzAffine map, double least_stretch, double most_stretch)
{
    return az_affine_least_stretch(map) > least_stretch &&
           az_length2(map.x) + az_length2(map.y) < most_stretch &&
           az_length2(map.origin) < FARTHEST;
}

/// A gradient, and then those that it takes missing attributes and stops from.
typedef struct Gradient {
    const AzSvgElement *chain[MAX_GRADIENT_CHAIN];
    int count;
    bool radial;
} Gradient;

static Gradient follow_chain(const AzSvgTree *tree, const AzSvgElement *element)
{
    Gradient gradient = {.radial = az_svg_is(element, "radialGradient")};
    while (element && gradient.count < MAX_GRADIENT_CHAIN) {
        gradient.chain[gradient.count++] = element;
        element = az_svg_find(tree, az_svg_attribute(element, "href"));
    }
    return gradient;
}

static const char *gradient_value(const Gradient *gradient, const char *name, const char *fallback)
{
    for (int i = 0; i < gradient->count; i++) {
        const char *value = az_svg_attribute(gradient->chain[i], name);
        if (value) {
            return value;
        }
    }
    return fallback;
}

static double gradient_length(const Gradient *gradient, const char *name, double whole,
                              double fallback)
{
    return az_svg_length(gradient_value(gradient, name, NULL), whole, fallback);
}

// Maps the unit gradient into the shape's coordinates. That runs from the origin to x = 1, or to
// the unit circle.
static AzAffine place_gradient(const Shape *shape, const Gradient *gradient)
{
    AzAffine units = AZ_AFFINE_IDENTITY;
    AzVec2 whole = shape->context->viewport;
    if (strcmp(gradient_value(gradient, "gradientUnits", ""), "userSpaceOnUse") != 0) {
        AzBox box = az_svg_outline_measure(shape->outline, AZ_AFFINE_IDENTITY).box;
        units = az_affine_box(box.low, az_box_size(box));
        whole = (AzVec2){1, 1};
    }
    AzVec2 from;
    AzVec2 along;
    if (gradient->radial) {
        double diagonal = az_length2(whole) / sqrt(2);
        from = (AzVec2){gradient_length(gradient, "cx", whole.x, whole.x / 2),
                        gradient_length(gradient, "cy", whole.y, whole.y / 2)};
        along = (AzVec2){gradient_length(gradient, "r", diagonal, diagonal / 2), 0};
        AzVec2 focus = {gradient_length(gradient, "fx", whole.x, from.x),
                        gradient_length(gradient, "fy", whole.y, from.y)};
        if (az_length2(az_subtract2(focus, from)) > along.x / 100) {
            az_svg_warn(shape->output->tree, gradient->chain[0]->line,
                        "the focus of a <radialGradient> is drawn at its centre; export a PNG");
        }
    } else {
        from = (AzVec2){gradient_length(gradient, "x1", whole.x, 0),
                        gradient_length(gradient, "y1", whole.y, 0)};
        along = az_subtract2((AzVec2){gradient_length(gradient, "x2", whole.x, whole.x),
                                      gradient_length(gradient, "y2", whole.y, 0)},
                             from);
    }
    AzAffine own;
    az_svg_transform(gradient_value(gradient, "gradientTransform", NULL), &own);
    return az_affine_compose(az_affine_compose(units, own),
                             (AzAffine){along, {-along.y, along.x}, from});
}

typedef struct Stop {
    double offset;
    AzSvgColor color;
} Stop;

static int read_stops(const Shape *shape, const Gradient *gradient, Stop stops[MAX_STOPS])
{
    int count = 0;
    double last_offset = 0;
    for (int i = 0; i < gradient->count && count == 0; i++) {
        for (const AzSvgElement *child = gradient->chain[i]->first_child;
             child && count < MAX_STOPS; child = child->next) {
            shape->output->cost += STEP_COST;
            if (az_svg_is(child, "stop")) {
                const char *color = az_svg_attribute(child, "stop-color");
                double offset = az_svg_length(az_svg_attribute(child, "offset"), 1, 0);
                Stop *stop = &stops[count];
                stop->offset = az_clamp(offset, last_offset, 1);
                last_offset = stop->offset;
                stop->color = color_of(shape, color ? color : "black");
                stop->color.alpha *= az_svg_opacity(az_svg_attribute(child, "stop-opacity"));
                count++;
            }
        }
    }
    return count;
}

static Paint write_gradient(const Shape *shape, const AzSvgElement *element)
{
    AzSvgOutput *output = shape->output;
    Gradient gradient = follow_chain(output->tree, element);
    Stop stops[MAX_STOPS] = {{0}};
    int count = read_stops(shape, &gradient, stops);
    if (count == 0) {
        return (Paint){0};
    }
    AzAffine map = place_gradient(shape, &gradient);
    if (count == 1 || !is_usable(az_affine_compose(shape->context->to_pixels, map),
                                 SHORTEST_GRADIENT, FARTHEST)) {
        return (Paint){.color = stops[count - 1].color};
    }
    if (strcmp(gradient_value(&gradient, "spreadMethod", "pad"), "pad") != 0) {
        az_svg_warn(output->tree, element->line,
                    "a gradient's spreadMethod is ignored; add more stops, or export a PNG");
    }
    output->cost += GRADIENT_COST;
    output->gradient_count++;
    az_text_append(&output->text, "<%s id='g%d' gradientUnits='userSpaceOnUse' %s", element->name,
                   output->gradient_count,
                   gradient.radial ? "cx='0' cy='0' fx='0' fy='0' r='1'"
                                   : "x1='0' y1='0' x2='1' y2='0'");
    write_matrix(&output->text, "gradientTransform", map);
    az_text_append(&output->text, ">");
    for (int i = 0; i < count; i++) {
        az_text_append(&output->text,
                       "<stop offset='%.6f' stop-color='#%06x' stop-opacity='%.6f'/>",
                       stops[i].offset, stops[i].color.rgb, stops[i].color.alpha);
    }
    az_text_append(&output->text, "</%s>\n", element->name);
    return (Paint){.color.alpha = 1, .gradient = output->gradient_count};
}

// Writes the gradient, if it is one.
static Paint prepare_paint(const Shape *shape, const char *text)
{
    if (strncmp(text, "url(", strlen("url(")) != 0) {
        return (Paint){.color = color_of(shape, text)};
    }
    AzSvgTree *tree = shape->output->tree;
    const AzSvgElement *source = az_svg_find(tree, text);
    if (source && (az_svg_is(source, "linearGradient") || az_svg_is(source, "radialGradient"))) {
        return write_gradient(shape, source);
    }
    if (source) {
        az_svg_warn(tree, shape->element->line,
                    "paint from a <%.40s> is not drawn; convert it to shapes, or export a PNG",
                    source->name);
    } else {
        az_svg_warn(tree, shape->element->line,
                    "the paint \"%.40s\" is not in the file; choose a colour or a gradient", text);
    }
    const char *fallback = text + strcspn(text, ")");
    fallback += strspn(fallback, ") ");
    return (Paint){.color = color_of(shape, *fallback ? fallback : "none")};
}

// Writes a path up to its last attributes, which the caller adds. `margin` is how far the paint
// reaches beyond the outline, in pixels.
static void open_path(const Shape *shape, const char *role, Paint paint, double opacity,
                      double margin)
{
    AzText *text = &shape->output->text;
    az_text_append(text, "<path d='");
    AZ_EACH (const AzSvgStep, step, *shape->outline) {
        az_text_append(text, "%c", step->kind);
        for (int i = step->kind == 'C' ? 0 : 2; i < 3 && step->kind != 'Z'; i++) {
            az_text_append(text, "%.9g %.9g ", step->points[i].x, step->points[i].y);
        }
    }
    az_text_append(text, "'");
    write_matrix(text, "transform", shape->context->to_pixels);
    if (paint.gradient > 0) {
        // A gradient takes the path's opacity, and not its fill's or its stroke's.
        az_text_append(text, " %s='url(#g%d)' opacity='%.6f'", role, paint.gradient,
                       opacity * shape->context->opacity);
    } else {
        az_text_append(text, " %s='#%06x' %s-opacity='%.6f' opacity='%.6f'", role, paint.color.rgb,
                       role, opacity * paint.color.alpha, shape->context->opacity);
    }

    AzVec2 span = az_box_size(shape->in_pixels.box);
    double area =
        az_min(span.x + 2 * margin, AZ_SVG_SIDE) * az_min(span.y + 2 * margin, AZ_SVG_SIDE);
    double steps = shape->outline->count;
    double length = az_min(shape->in_pixels.length + steps * 4 * margin, steps * 4 * AZ_SVG_SIDE);
    shape->output->cost += SHAPE_COST + AREA_COST * area + LENGTH_COST * length + STEP_COST * steps;
}

static void write_fill(const Shape *shape)
{
    Paint paint = prepare_paint(shape, property(shape, AZ_SVG_FILL));
    if (paint.color.alpha > 0) {
        open_path(shape, "fill", paint, az_svg_opacity(property(shape, AZ_SVG_FILL_OPACITY)), 0);
        bool even_odd = strcmp(property(shape, AZ_SVG_FILL_RULE), "evenodd") == 0;
        az_text_append(&shape->output->text, " fill-rule='%s'/>\n",
                       even_odd ? "evenodd" : "nonzero");
    }
}

static double diagonal_of(const Shape *shape)
{
    return az_length2(shape->context->viewport) / sqrt(2);
}

static void write_dashes(const Shape *shape, double width_in_pixels)
{
    const char *cursor = property(shape, AZ_SVG_DASHES);
    double stretch = az_affine_most_stretch(shape->context->to_pixels);
    double dashes[MAX_DASHES + 1];
    double period = 0;
    int count = 0;
    while (count <= MAX_DASHES && az_svg_next_length(&cursor, diagonal_of(shape), &dashes[count])) {
        dashes[count] = az_clamp(dashes[count], 0, FARTHEST / stretch);
        period += dashes[count++];
    }
    if (period == 0) {
        return;
    }
    if (count > MAX_DASHES || period * stretch < SHORTEST_DASH * count) {
        az_svg_warn(shape->output->tree, shape->element->line,
                    "a stroke-dasharray that is finer than a pixel, or has over %d lengths, is "
                    "drawn solid; convert the stroke to a path",
                    MAX_DASHES);
        return;
    }
    AzText *text = &shape->output->text;
    az_text_append(text, " stroke-dasharray='");
    for (int i = 0; i < count; i++) {
        // A dash of no length would lose its caps.
        az_text_append(text, "%.9g ", az_max(dashes[i], period / 1000));
    }
    double offset = az_svg_length(property(shape, AZ_SVG_DASH_OFFSET), diagonal_of(shape), 0);
    az_text_append(text, "' stroke-dashoffset='%.9g'", fmod(offset, 2 * period));
    double dash_count = shape->in_pixels.length * count / (period * stretch);
    shape->output->cost += dash_count * (DASH_COST + 4 * LENGTH_COST * width_in_pixels);
}

// The value if it is one of the two words, and otherwise the default.
static const char *one_of(const char *value, const char *a, const char *b, const char *fallback)
{
    return strcmp(value, a) == 0 || strcmp(value, b) == 0 ? value : fallback;
}

static void write_stroke(const Shape *shape)
{
    Paint paint = prepare_paint(shape, property(shape, AZ_SVG_STROKE));
    double stretch = az_affine_most_stretch(shape->context->to_pixels);
    double width =
        az_min(az_svg_length(property(shape, AZ_SVG_STROKE_WIDTH), diagonal_of(shape), 1),
               WIDEST_STROKE / stretch);
    if (paint.color.alpha == 0 || width <= 0) {
        return;
    }
    open_path(shape, "stroke", paint, az_svg_opacity(property(shape, AZ_SVG_STROKE_OPACITY)),
              width * stretch / 2);
    write_dashes(shape, width * stretch);
    double miter_limit = az_svg_length(property(shape, AZ_SVG_MITER_LIMIT), 0, 4);
    az_text_append(&shape->output->text,
                   " fill='none' stroke-width='%.9g' stroke-linecap='%s' stroke-linejoin='%s'"
                   " stroke-miterlimit='%g'/>\n",
                   width, one_of(property(shape, AZ_SVG_LINE_CAP), "round", "square", "butt"),
                   one_of(property(shape, AZ_SVG_LINE_JOIN), "round", "bevel", "miter"),
                   az_clamp(miter_limit, 1, MAX_MITER_LIMIT));
}

static bool is_within_range(const Shape *shape)
{
    AZ_EACH (const AzSvgStep, step, *shape->outline) {
        for (int i = 0; i < 3; i++) {
            AzVec2 point = step->points[i];
            if (!(az_length2(point) * az_affine_most_stretch(shape->context->to_pixels) <
                  FARTHEST)) {
                return false;
            }
        }
    }
    return is_usable(shape->context->to_pixels, 0, MOST_STRETCH);
}

void az_svg_write_shape(AzSvgOutput *output, const AzSvgElement *shape, const AzSvgOutline *outline,
                        const AzSvgContext *context)
{
    if (outline->count < 2 || az_affine_least_stretch(context->to_pixels) < LEAST_STRETCH) {
        return;
    }
    Shape drawn = {.output = output, .element = shape, .outline = outline, .context = context};
    if (!is_within_range(&drawn)) {
        az_svg_warn(output->tree, shape->line,
                    "a <%s> whose coordinates are a thousand times the picture's size is not "
                    "drawn; bring it nearer the origin",
                    shape->name);
        return;
    }
    drawn.in_pixels = az_svg_outline_measure(outline, context->to_pixels);
    const char *stroke = strstr(property(&drawn, AZ_SVG_PAINT_ORDER), "stroke");
    const char *fill = strstr(property(&drawn, AZ_SVG_PAINT_ORDER), "fill");
    if (stroke && (!fill || stroke < fill)) {
        write_stroke(&drawn);
        write_fill(&drawn);
    } else {
        write_fill(&drawn);
        write_stroke(&drawn);
    }
}
