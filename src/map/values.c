#include "map/values.h"

#include "base/text.h"
#include "image/svg/color.h"
#include "map/limits.h"

#include <limits.h>
#include <string.h>

/// How far off the surface, or off square, typed decimals may be: about what one decimal leaves.
#define TYPING_ERROR 0.1

bool az_read_vec2(AzDocument *document, const cJSON *value, const char *form, double limit,
                  AzVec2 *out)
{
    double numbers[2];
    if (!az_read_numbers(document, value, form, 2, limit, numbers)) {
        return false;
    }
    *out = (AzVec2){numbers[0], numbers[1]};
    return true;
}

static bool put_on_surface(AzDocument *document, const cJSON *value, double k, AzVec3 *point)
{
    double z_squared = 1 - k * az_dot2(az_xy(*point), az_xy(*point));
    double error = fabs(point->z * point->z - z_squared) / az_max(1, z_squared);
    if (error > TYPING_ERROR || (k <= 0 && point->z <= 0)) {
        return az_document_error(document, value,
                                 "(%g, %g, %g) is not on the surface k(x² + y²) + z² = 1 for "
                                 "curvature %g; correct it, or write the point as [x, y]",
                                 point->x, point->y, point->z, k);
    }
    *point = az_point_repair(k, *point);
    return true;
}

static bool check_reach(AzDocument *document, const cJSON *value, double k, double distance)
{
    // Twice the limit for corners, so that a corner past its limit gets its own message.
    if (-k * distance * distance > 4 * AZ_HYPERBOLIC_REACH * AZ_HYPERBOLIC_REACH) {
        return az_document_error(document, value,
                                 "this point is %g from the origin, but at curvature %g a patch "
                                 "reaches only to the limit of %g; bring it closer",
                                 distance, k, AZ_HYPERBOLIC_REACH / sqrt(-k));
    }
    return true;
}

bool az_read_point(AzDocument *document, const cJSON *value, double k, AzVec3 *out)
{
    if (cJSON_IsArray(value) && cJSON_GetArraySize(value) == 3) {
        double xyz[3];
        if (!az_read_numbers(document, value, "[x, y, z]", 3, AZ_MAX_COORDINATE, xyz)) {
            return false;
        }
        AzVec3 point = {xyz[0], xyz[1], xyz[2]};
        if (!put_on_surface(document, value, k, &point) ||
            !check_reach(document, value, k, az_length2(az_point_to_offset(k, point)))) {
            return false;
        }
        *out = point;
        return true;
    }
    AzVec2 offset;
    if (!az_read_vec2(document, value, "a point, [x, y] or [x, y, z]", AZ_MAX_COORDINATE,
                      &offset) ||
        !check_reach(document, value, k, az_length2(offset))) {
        return false;
    }
    *out = az_point_from_offset(k, offset);
    return true;
}

static bool is_near(AzVec3 typed, AzVec3 exact)
{
    AzVec3 error = az_subtract(typed, exact);
    return az_dot(error, error) <= TYPING_ERROR * TYPING_ERROR * az_max(1, az_dot(exact, exact));
}

bool az_read_frame(AzDocument *document, const cJSON *value, double k, AzFrame *out)
{
    if (!az_read_list(document, value)) {
        return false;
    }
    if (cJSON_GetArraySize(value) != 3) {
        return az_document_error(document, value, "a frame has three rows of three numbers");
    }
    double rows[3][3];
    const cJSON *row = value->child;
    for (int i = 0; i < 3; i++, row = row->next) {
        if (!az_read_numbers(document, row, "a row of three numbers", 3, AZ_MAX_COORDINATE,
                             rows[i])) {
            return false;
        }
    }
    AzFrame typed = {{rows[0][0], rows[1][0], rows[2][0]},
                     {rows[0][1], rows[1][1], rows[2][1]},
                     {rows[0][2], rows[1][2], rows[2][2]}};
    if (!put_on_surface(document, value, k, &typed.p)) {
        return false;
    }
    if (typed.p.z <= 0) {
        return az_document_error(document, value, "this frame is outside its patch: z must be > 0");
    }
    AzFrame frame = az_frame_normalize(k, typed);
    if (!is_near(typed.v1, frame.v1) || !is_near(typed.v2, frame.v2)) {
        return az_document_error(document, value,
                                 "the first two columns must be perpendicular unit tangents at the "
                                 "third; correct them, or use \"at\" and \"angle\"");
    }
    *out = frame;
    return true;
}

bool az_read_segment(const AzFields *fields, const cJSON *left_end, const cJSON *right_end,
                     double k, AzSegment *out)
{
    AzDocument *document = fields->document;
    AzVec3 left;
    AzVec3 right;
    bool has_left = az_read_point(document, left_end, k, &left);
    if (!az_read_point(document, right_end, k, &right) || !has_left) {
        return false;
    }
    double length = az_distance(k, left, right);
    if (length < AZ_SHORTEST_EDGE - AZ_COINCIDENT) {
        return az_document_error(document, fields->object,
                                 "%s is %g long, shorter than the limit of %g; move its ends apart",
                                 fields->what, length, AZ_SHORTEST_EDGE);
    }
    if (az_min(left.z, right.z) <= 0) {
        return az_document_error(document, fields->object,
                                 "%s leaves its patch, which reaches less than %g from the origin; "
                                 "bring its ends closer",
                                 fields->what, az_half_turn(k) / 2);
    }
    *out = az_segment_make(k, left, right);
    return true;
}

// clang-format off
/// They have the values that CSS gives them.
static const char *const COLOR_NAMES[] = {
    "black", "white", "grey", "gray", "silver", "red", "maroon", "crimson", "pink",
    "coral", "salmon", "orange", "brown", "tan", "beige", "ivory", "gold", "yellow",
    "khaki", "olive", "lime", "green", "teal", "turquoise", "cyan", "aqua", "skyblue",
    "blue", "navy", "indigo", "purple", "violet", "magenta", "fuchsia", "plum", "lavender",
};
// clang-format on

const char *az_color_name(int index)
{
    return index < AZ_COUNT(COLOR_NAMES) ? COLOR_NAMES[index] : NULL;
}

bool az_read_color(AzDocument *document, const cJSON *value, AzColor *out)
{
    const char *text = NULL;
    if (!az_read_text(document, value, &text)) {
        return false;
    }
    // A map takes only some of the forms that an SVG does.
    bool allowed =
        text[0] == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6;
    AzGuess guess = {.typed = text};
    for (int i = 0; i < AZ_COUNT(COLOR_NAMES) && !allowed; i++) {
        allowed = az_text_matches(text, COLOR_NAMES[i]);
        az_guess_offer(&guess, COLOR_NAMES[i]);
    }
    AzSvgColor color;
    if (allowed && az_svg_color(text, &color)) {
        *out = (AzColor){(uint8_t)(color.rgb >> 16), (uint8_t)(color.rgb >> 8), (uint8_t)color.rgb,
                         255};
        return true;
    }
    return az_document_fault(document, AZ_FAULT_VALUE, value,
                             "\"%.40s\" is not a colour; write it as \"#rrggbb\", or a name such "
                             "as \"%s\"",
                             text, guess.best ? guess.best : "teal");
}

int az_parse_index(const char *text)
{
    if (!*text || text[strspn(text, "0123456789")]) {
        return AZ_NONE;
    }
    long index = strtol(text, NULL, 10);
    return index < INT_MAX ? (int)index : INT_MAX;
}

static bool read_name(AzDocument *document, const cJSON *value, const char **out)
{
    const char *text = NULL;
    if (!az_read_text(document, value, &text)) {
        return false;
    }
    if (!*text || strchr(text, '.') || az_parse_index(*text == '-' ? text + 1 : text) != AZ_NONE) {
        return az_document_fault(document, AZ_FAULT_VALUE, value,
                                 "\"%.60s\" cannot be a name, which has no '.' and is not empty or "
                                 "a number; choose another",
                                 text);
    }
    *out = text;
    return true;
}

bool az_read_name(AzDocument *document, const cJSON *value, const char **out)
{
    bool named = read_name(document, value, out);
    if (value && !named) {
        az_document_doubt(document, AZ_FAULT_REFERENCE, document->root);
    }
    return named;
}

int az_count_given(const cJSON *const *values, int count)
{
    int given = 0;
    for (int i = 0; i < count; i++) {
        if (values[i]) {
            given++;
        }
    }
    return given;
}
