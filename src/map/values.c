#include "map/values.h"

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
    if (-k * distance * distance > 12 * 12) {
        return az_document_error(document, value,
                                 "this point is %g from the origin, but at curvature %g a patch "
                                 "reaches only to the limit of %g; bring it closer",
                                 distance, k, 6 / sqrt(-k));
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

bool az_read_segment(AzFields *fields, const char *left_key, const char *right_key, double k,
                     AzSegment *out)
{
    AzDocument *document = fields->document;
    AzVec3 left;
    AzVec3 right;
    bool has_left = az_read_point(document, az_field_required(fields, left_key), k, &left);
    if (!az_read_point(document, az_field_required(fields, right_key), k, &right) || !has_left) {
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

bool az_read_color(AzDocument *document, const cJSON *value, AzColor *out)
{
    const char *text = NULL;
    if (!az_read_text(document, value, &text)) {
        return false;
    }
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6) {
        return az_document_error(document, value,
                                 "\"%.40s\" is not a colour; write it as \"#rrggbb\"", text);
    }
    unsigned long bits = strtoul(text + 1, NULL, 16);
    *out = (AzColor){(uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits, 255};
    return true;
}

int az_parse_index(const char *text)
{
    if (!*text || text[strspn(text, "0123456789")]) {
        return AZ_NONE;
    }
    long index = strtol(text, NULL, 10);
    return index < INT_MAX ? (int)index : INT_MAX;
}

bool az_read_name(AzDocument *document, const cJSON *value, const char **out)
{
    const char *text = NULL;
    if (!az_read_text(document, value, &text)) {
        return false;
    }
    if (!*text || strchr(text, '.') || az_parse_index(text + (*text == '-')) != AZ_NONE) {
        return az_document_error(document, value,
                                 "\"%.60s\" cannot be a name, which has no '.' and is not empty or "
                                 "a number; choose another",
                                 text);
    }
    *out = text;
    return true;
}

static bool check_index(AzLoader *loader, const cJSON *value, int index, AzDirectory directory,
                        int *out)
{
    if (index >= directory.count) {
        return az_document_error(loader->document, value,
                                 "there is no %s %d; there %s %d, numbered from 0", directory.what,
                                 index, directory.count == 1 ? "is" : "are", directory.count);
    }
    *out = index;
    return true;
}

bool az_look_up(AzLoader *loader, const cJSON *value, const char *text, AzDirectory directory,
                int *out)
{
    int index = az_parse_index(text);
    if (index == AZ_NONE) {
        index = az_names_find(directory.names, text);
    }
    if (index != AZ_NONE) {
        return check_index(loader, value, index, directory, out);
    }
    AzGuess guess = {.typed = text};
    for (int i = 0; i < directory.names->count && loader->guesses_left > 0; i++) {
        az_guess_offer(&guess, directory.names->items[i].text);
        loader->guesses_left--;
    }
    return az_read_unknown(loader->document, value, directory.what, guess);
}

bool az_read_reference(AzLoader *loader, const cJSON *value, AzDirectory directory, int *out)
{
    if (cJSON_IsString(value)) {
        return az_look_up(loader, value, value->valuestring, directory, out);
    }
    if (value && !cJSON_IsNumber(value)) {
        return az_document_error(loader->document, value, "give the %s's name or its index here",
                                 directory.what);
    }
    int index = 0;
    return az_read_integer(loader->document, value, 0, INT_MAX, &index) &&
           check_index(loader, value, index, directory, out);
}

bool az_check_patch_is_written(AzLoader *loader, const cJSON *value, int patch)
{
    int space = loader->patches.items[patch].space;
    return space == AZ_NONE || loader->spaces.items[space].first_patch == patch ||
           az_document_error(loader->document, value,
                             "patch %d is part of a generated space, whose numbers may change; use "
                             "the space's name",
                             patch);
}

bool az_read_patch_reference(AzLoader *loader, const cJSON *value, int *out)
{
    return az_read_reference(loader, value, az_patch_directory(loader), out) &&
           az_check_patch_is_written(loader, value, *out);
}

void az_check_names(AzDocument *document, AzNames *names, const cJSON *list, const char *what)
{
    az_names_sort(names);
    int index = 0;
    for (const cJSON *item = names->count > 0 ? list->child : NULL; item; item = item->next) {
        const cJSON *name = cJSON_IsObject(item) ? cJSON_GetObjectItem(item, "name") : NULL;
        const char *text = cJSON_GetStringValue(name);
        int first = text ? az_names_find(names, text) : AZ_NONE;
        if (first != AZ_NONE && first != index) {
            az_document_error(document, name,
                              "duplicate name: %s %d is already \"%.60s\"; rename one", what, first,
                              text);
        }
        index++;
    }
}
