#include "image/svg/values.h"

#include "base/array.h"

/// Larger numbers are read as this, so that products of a few stay finite.
#define LARGEST_NUMBER 1e30

#define DIGITS "0123456789"

AzVec2 az_affine_apply(AzAffine map, AzVec2 point)
{
    return az_add2(map.origin, az_add2(az_scale2(map.x, point.x), az_scale2(map.y, point.y)));
}

AzAffine az_affine_compose(AzAffine outer, AzAffine inner)
{
    AzAffine linear = {.x = outer.x, .y = outer.y};
    return (AzAffine){az_affine_apply(linear, inner.x), az_affine_apply(linear, inner.y),
                      az_affine_apply(outer, inner.origin)};
}

AzAffine az_affine_box(AzVec2 origin, AzVec2 scale)
{
    return (AzAffine){{scale.x, 0}, {0, scale.y}, origin};
}

double az_affine_most_stretch(AzAffine map)
{
    return az_max(az_length2(map.x), az_length2(map.y));
}

double az_affine_least_stretch(AzAffine map)
{
    double most = az_affine_most_stretch(map);
    return most > 0 ? fabs(az_cross2(map.x, map.y)) / most : 0;
}

void az_svg_skip_separators(const char **cursor)
{
    *cursor += strspn(*cursor, " \t\r\n,");
}

bool az_svg_next_number(const char **cursor, double *number)
{
    az_svg_skip_separators(cursor);
    char *end = NULL;
    double value = strtod(*cursor, &end);
    // strtod also takes "inf", "nan" and hexadecimal.
    for (const char *character = *cursor; character < end; character++) {
        if (!strchr(DIGITS "+-.eE", *character)) {
            return false;
        }
    }
    if (end == *cursor) {
        return false;
    }
    *cursor = end;
    *number = az_clamp(value, -LARGEST_NUMBER, LARGEST_NUMBER);
    return true;
}

static bool take(const char **cursor, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(*cursor, word, length) != 0) {
        return false;
    }
    *cursor += length;
    return true;
}

bool az_svg_next_length(const char **cursor, double whole, double *length)
{
    const struct {
        const char *name;
        double pixels;
    } units[] = {{"%", whole / 100}, {"px", 1},         {"pt", 96.0 / 72}, {"pc", 16}, {"in", 96},
                 {"cm", 96 / 2.54},  {"mm", 96 / 25.4}, {"em", 16},        {"ex", 8}};
    if (!az_svg_next_number(cursor, length)) {
        return false;
    }
    for (int i = 0; i < AZ_COUNT(units); i++) {
        if (take(cursor, units[i].name)) {
            *length *= units[i].pixels;
            break;
        }
    }
    return true;
}

double az_svg_length(const char *text, double whole, double fallback)
{
    double length = 0;
    return text && az_svg_next_length(&text, whole, &length) ? length : fallback;
}

double az_svg_opacity(const char *text)
{
    return az_clamp(az_svg_length(text, 1, 1), 0, 1);
}

// Reads "(1, 2...)", and returns how many numbers it has. 0 if it is faulty.
static int read_arguments(const char **cursor, double numbers[6])
{
    int count = 0;
    az_svg_skip_separators(cursor);
    if (!take(cursor, "(")) {
        return 0;
    }
    while (count < 6 && az_svg_next_length(cursor, 0, &numbers[count])) {
        take(cursor, "deg");
        count++;
    }
    az_svg_skip_separators(cursor);
    return take(cursor, ")") ? count : 0;
}

static bool read_step(const char **cursor, AzAffine *step)
{
    const char *name = *cursor;
    *cursor += strspn(*cursor, "abcdefghijklmnopqrstuvwxyzXY");
    double n[6] = {0};
    int count = read_arguments(cursor, n);
    double radians = n[0] * AZ_PI / 180;
    *step = AZ_AFFINE_IDENTITY;
    if (take(&name, "matrix")) {
        *step = (AzAffine){{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    } else if (take(&name, "translate")) {
        step->origin = (AzVec2){n[0], n[1]};
    } else if (take(&name, "scale")) {
        *step = az_affine_box((AzVec2){0, 0}, (AzVec2){n[0], count > 1 ? n[1] : n[0]});
    } else if (take(&name, "rotate")) {
        AzVec2 turn = {cos(radians), sin(radians)};
        AzVec2 centre = {n[1], n[2]};
        *step = (AzAffine){turn, {-turn.y, turn.x}, az_subtract2(centre, az_rotate2(centre, turn))};
    } else if (take(&name, "skewX")) {
        step->y.x = tan(radians);
    } else if (take(&name, "skewY")) {
        step->x.y = tan(radians);
    } else {
        return false;
    }
    return count > 0 && (*name == '(' || *name == ' ');
}

bool az_svg_transform(const char *text, AzAffine *map)
{
    *map = AZ_AFFINE_IDENTITY;
    if (!text || strcmp(text, "none") == 0) {
        return true;
    }
    for (az_svg_skip_separators(&text); *text; az_svg_skip_separators(&text)) {
        AzAffine step;
        if (!read_step(&text, &step)) {
            *map = AZ_AFFINE_IDENTITY;
            return false;
        }
        *map = az_affine_compose(*map, step);
    }
    return true;
}
