// Simplifying an SVG to a flat list of paths, with a warning for whatever is left out.
//
// SDL2_image draws paths well, but it silently skips or misreads much else, and can hang on a
// damaged file. So it is only ever given what is written here.
#include "image/decoder.h"
#include "image/svg/paint.h"

/// In the units of AzSvgOutput's cost.
#define MAX_COST 5e6
#define ELEMENT_COST 5
#define CHARACTER_COST 0.05

typedef struct Unsupported {
    const char *name, *advice;
} Unsupported;

static const Unsupported ELEMENTS[] = {
    {"text", "convert it to paths"},
    {"flowRoot", "convert it to paths"},
    {"image", "use that picture as a texture of its own, or export a PNG"},
    {"foreignObject", "export a PNG"},
    {"animate", "a texture is still, so remove it"},
    {"animateMotion", "a texture is still, so remove it"},
    {"animateTransform", "a texture is still, so remove it"},
    {"set", "a texture is still, so remove it"},
};

static const Unsupported PROPERTIES[] = {
    {"clip-path", "cut the shapes to the <clipPath> itself, or export a PNG"},
    {"mask", "to keep the <mask>, export a PNG"},
    {"filter", "to keep the <filter>, export a PNG"},
    {"marker", "convert the stroke and its <marker> to paths"},
    {"marker-start", "convert the stroke and its <marker> to paths"},
    {"marker-mid", "convert the stroke and its <marker> to paths"},
    {"marker-end", "convert the stroke and its <marker> to paths"},
    {"mix-blend-mode", "export a PNG"},
    {"vector-effect", "convert the stroke to a path"},
    {"transform-origin", "put the move into the transform"},
};

typedef struct Walker {
    AzSvgOutput output;
    AzSvgOutline outline;
    bool measuring; ///< Shapes then extend `bounds`, and are not written.
    AzBox bounds;
} Walker;

static void walk(Walker *walker, const AzSvgElement *element, const AzSvgContext *outer,
                 const AzSvgElement *use);

static bool has_value(const AzSvgElement *element, const char *name, const char *value)
{
    const char *own = az_svg_attribute(element, name);
    return own && strcmp(own, value) == 0;
}

static double length_of(const AzSvgElement *element, const char *name, double whole,
                        double fallback)
{
    return az_svg_length(az_svg_attribute(element, name), whole, fallback);
}

static bool read_view_box(const AzSvgElement *element, AzVec2 *low, AzVec2 *size)
{
    const char *cursor = az_svg_attribute(element, "viewBox");
    return cursor && az_svg_next_number(&cursor, &low->x) && az_svg_next_number(&cursor, &low->y) &&
           az_svg_next_number(&cursor, &size->x) && az_svg_next_number(&cursor, &size->y) &&
           size->x > 0 && size->y > 0;
}

// How much of the spare room goes before the content, by preserveAspectRatio.
static double alignment(const char *rule, const char *at_start, const char *at_end)
{
    if (strstr(rule, at_start)) {
        return 0;
    }
    return strstr(rule, at_end) ? 1 : 0.5;
}

// Fits the element's viewBox, if it has one, into a rectangle of that size at the origin.
static void enter_viewport(AzSvgContext *context, const AzSvgElement *element, AzVec2 size)
{
    AzVec2 low;
    AzVec2 box;
    context->viewport = size;
    if (!read_view_box(element, &low, &box)) {
        return;
    }
    const char *given = az_svg_attribute(element, "preserveAspectRatio");
    const char *rule = given ? given : "";
    AzVec2 scale = {size.x / box.x, size.y / box.y};
    if (!strstr(rule, "none")) {
        scale.x = scale.y =
            strstr(rule, "slice") ? az_max(scale.x, scale.y) : az_min(scale.x, scale.y);
    }
    AzVec2 origin = {alignment(rule, "xMin", "xMax") * (size.x - box.x * scale.x) - low.x * scale.x,
                     alignment(rule, "YMin", "YMax") * (size.y - box.y * scale.y) -
                         low.y * scale.y};
    context->to_pixels = az_affine_compose(context->to_pixels, az_affine_box(origin, scale));
    context->viewport = box;
}

static void move_to_position(AzSvgContext *context, const AzSvgElement *element)
{
    AzVec2 position = {length_of(element, "x", context->viewport.x, 0),
                       length_of(element, "y", context->viewport.y, 0)};
    context->to_pixels.origin = az_affine_apply(context->to_pixels, position);
}

// A <use> may give its own size to the <svg> or <symbol> that it shows.
static void enter_inner_viewport(AzSvgContext *context, const AzSvgElement *element,
                                 const AzSvgElement *use)
{
    AzVec2 whole = context->viewport;
    AzVec2 size = {length_of(element, "width", whole.x, whole.x),
                   length_of(element, "height", whole.y, whole.y)};
    if (use) {
        size = (AzVec2){length_of(use, "width", whole.x, size.x),
                        length_of(use, "height", whole.y, size.y)};
    }
    move_to_position(context, element);
    enter_viewport(context, element, size);
}

static void warn_of_element(AzSvgTree *tree, const AzSvgElement *element)
{
    for (int i = 0; i < AZ_COUNT(ELEMENTS); i++) {
        if (az_svg_is(element, ELEMENTS[i].name)) {
            az_svg_warn(tree, element->line, "<%s> is not drawn; %s", element->name,
                        ELEMENTS[i].advice);
        }
    }
}

static void warn_of_properties(AzSvgTree *tree, const AzSvgElement *element)
{
    for (int i = 0; i < AZ_COUNT(PROPERTIES); i++) {
        const char *value = az_svg_attribute(element, PROPERTIES[i].name);
        if (value && strcmp(value, "none") != 0 && strcmp(value, "normal") != 0) {
            az_svg_warn(tree, element->line, "%s is ignored; %s", PROPERTIES[i].name,
                        PROPERTIES[i].advice);
        }
    }
}

static void add_shape(Walker *walker, const AzSvgElement *shape, const AzSvgContext *context)
{
    if (!az_svg_outline(&walker->outline, shape, context->viewport)) {
        az_svg_warn(walker->output.tree, shape->line,
                    "a <%s> is drawn only up to a fault in its numbers; save it again",
                    shape->name);
    }
    if (walker->outline.count > AZ_SVG_MAX_STEPS) {
        walker->output.cost = HUGE_VAL;
        return;
    }
    const char *visibility = context->style.values[AZ_SVG_VISIBILITY];
    if (strcmp(visibility, "hidden") == 0 || strcmp(visibility, "collapse") == 0) {
        return;
    }
    if (!walker->measuring) {
        az_svg_write_shape(&walker->output, shape, &walker->outline, context);
    } else if (walker->outline.count > 0) {
        AzBox box = az_svg_outline_measure(&walker->outline, context->to_pixels).box;
        walker->bounds = az_box_union(walker->bounds, box);
    }
}

static bool contains(const AzSvgElement *outer, const AzSvgElement *element)
{
    while (element && element != outer) {
        element = element->parent;
    }
    return element != NULL;
}

static void add_use(Walker *walker, const AzSvgElement *use, AzSvgContext *context)
{
    const AzSvgElement *original = az_svg_find(walker->output.tree, az_svg_attribute(use, "href"));
    if (!original || contains(original, use) || context->depth > AZ_SVG_MAX_DEPTH) {
        az_svg_warn(walker->output.tree, use->line,
                    "a <use> of %s is not drawn; paste a copy of the shape in its place",
                    original ? "itself" : "something that is not in the file");
        return;
    }
    move_to_position(context, use);
    walk(walker, original, context, use);
}

static void add_children(Walker *walker, const AzSvgElement *parent, const AzSvgContext *context)
{
    bool is_switch = az_svg_is(parent, "switch");
    for (const AzSvgElement *child = parent->first_child; child; child = child->next) {
        walker->output.cost += ELEMENT_COST;
        if (!is_switch) {
            walk(walker, child, context, NULL);
        } else if (!az_svg_attribute(child, "requiredExtensions") &&
                   !az_svg_attribute(child, "systemLanguage") &&
                   !az_svg_is(child, "foreignObject")) {
            walk(walker, child, context, NULL);
            return;
        }
    }
}

// Whether it draws anything where it stands, rather than being a definition or a note.
static bool is_drawn(const AzSvgElement *element, const AzSvgElement *use)
{
    return az_svg_is_shape(element) || az_svg_is(element, "g") || az_svg_is(element, "a") ||
           az_svg_is(element, "switch") || az_svg_is(element, "use") || az_svg_is(element, "svg") ||
           (use && az_svg_is(element, "symbol"));
}

// Each <use> reads its original again, and each shape the values that it inherits.
static double cost_of_reading(const AzSvgElement *element, const AzSvgStyle *style)
{
    size_t characters = 0;
    AZ_EACH (const AzSvgAttribute, attribute, element->attributes) {
        characters += strlen(attribute->name) + strlen(attribute->value);
    }
    for (int i = 0; i < AZ_SVG_PROPERTY_COUNT; i++) {
        characters += strlen(style->values[i]);
    }
    return CHARACTER_COST * (double)characters;
}

// `use` is the <use> that shows the element here, or NULL.
static void walk(Walker *walker, const AzSvgElement *element, const AzSvgContext *outer,
                 const AzSvgElement *use)
{
    AzSvgTree *tree = walker->output.tree;
    if (!(walker->output.cost <= MAX_COST) || has_value(element, "display", "none")) {
        return;
    }
    if (!is_drawn(element, use)) {
        warn_of_element(tree, element);
        return;
    }
    warn_of_properties(tree, element);
    AzSvgContext context = *outer;
    context.style = az_svg_style(element, outer->depth > 0 ? &outer->style : NULL);
    context.opacity *= az_svg_opacity(az_svg_attribute(element, "opacity"));
    context.depth++;
    walker->output.cost += cost_of_reading(element, &context.style);
    AzAffine own;
    if (!az_svg_transform(az_svg_attribute(element, "transform"), &own)) {
        az_svg_warn(tree, element->line, "a faulty transform is ignored; write it as a matrix");
    }
    context.to_pixels = az_affine_compose(context.to_pixels, own);

    if (az_svg_is_shape(element)) {
        add_shape(walker, element, &context);
    } else if (az_svg_is(element, "use")) {
        add_use(walker, element, &context);
    } else if (element->parent && (az_svg_is(element, "svg") || az_svg_is(element, "symbol"))) {
        enter_inner_viewport(&context, element, use);
    }
    add_children(walker, element, &context);
}

// The part of the root's coordinates that the picture shows. With no size and no viewBox, that is
// whatever holds its shapes.
static AzBox find_page(Walker *walker, const AzSvgElement *root)
{
    AzVec2 size = {length_of(root, "width", 0, 0), length_of(root, "height", 0, 0)};
    AzVec2 low;
    AzVec2 box;
    if (size.x > 0 && size.y > 0) {
        return (AzBox){.high = size};
    }
    if (read_view_box(root, &low, &box)) {
        return (AzBox){.high = box};
    }
    walker->bounds = AZ_EMPTY_BOX;
    walker->measuring = true;
    walk(walker, root, &(AzSvgContext){.to_pixels = AZ_AFFINE_IDENTITY}, NULL);
    walker->measuring = false;
    AzBox bounds = walker->bounds;
    size = az_box_size(bounds);
    return size.x > 0 && size.y > 0 && isfinite(size.x + size.y) ? bounds : (AzBox){.high = {1, 1}};
}

static void simplify(Walker *walker, const AzSvgElement *root)
{
    AzBox page = find_page(walker, root);
    AzVec2 size = az_box_size(page);
    double longest = az_max(size.x, size.y);
    // Whole pixels, so that the picture meets its edges and repeats with no gap.
    AzVec2 pixels = {az_max(1, round(AZ_SVG_SIDE * (size.x / longest))),
                     az_max(1, round(AZ_SVG_SIDE * (size.y / longest)))};
    AzVec2 scale = {pixels.x / size.x, pixels.y / size.y};
    AzSvgContext context = {
        .to_pixels = az_affine_box((AzVec2){-page.low.x * scale.x, -page.low.y * scale.y}, scale),
        .opacity = 1,
    };
    enter_viewport(&context, root, size);
    az_text_append(&walker->output.text, "<svg width='%g' height='%g'>\n", pixels.x, pixels.y);
    walk(walker, root, &context, NULL);
    az_text_append(&walker->output.text, "</svg>\n");
}

bool az_decode_svg(const AzDecoding *decoding)
{
    AzSvgTree tree = {0};
    if (!az_svg_tree_read(&tree, decoding->data, decoding->size, decoding->error)) {
        az_svg_tree_release(&tree);
        return false;
    }
    Walker walker = {.output.tree = &tree};
    bool affordable = az_svg_apply_css(&tree);
    if (affordable) {
        simplify(&walker, tree.elements.items[0]);
        affordable = walker.output.cost <= MAX_COST;
    }
    decoding->image->svg = walker.output.text.items;
    decoding->image->warnings = tree.warnings;
    tree.warnings = (AzStrings){0};
    AZ_RELEASE(walker.outline);
    az_svg_tree_release(&tree);
    return affordable ||
           az_fail(decoding->error, "the SVG would take too long to draw; export it as a PNG");
}
