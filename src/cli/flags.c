#include "cli/flags.h"

#include "map/map.h"

#define LARGEST_SIDE 16384
#define SMALLEST_RADIUS 1e-6

bool az_parse_number(const char *name, AzFlagValue *value, AzError *error)
{
    char *end = NULL;
    value->number = strtod(value->text, &end);
    if (end == value->text || *end || !isfinite(value->number)) {
        return az_fail(error, "%s needs a number such as 1.5, not '%s'", name, value->text);
    }
    return true;
}

bool az_parse_count(const char *name, AzFlagValue *value, int most, AzError *error)
{
    char *end = NULL;
    long count = strtol(value->text, &end, 10);
    if (*end || count < 1 || count > most) {
        return az_fail(error, "%s needs a whole number from 1 to %d, not '%s'", name, most,
                       value->text);
    }
    value->number = (double)count;
    return true;
}

static bool parse_size(const char *name, AzFlagValue *value, AzError *error)
{
    char *end = NULL;
    long width = strtol(value->text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE) {
        return az_fail(error, "%s needs WIDTHxHEIGHT, each from 1 to %d, not '%s'", name,
                       LARGEST_SIDE, value->text);
    }
    value->width = (int)width;
    value->height = (int)height;
    return true;
}

static bool parse_radius(const char *name, AzFlagValue *value, AzError *error)
{
    if (!az_parse_number(name, value, error)) {
        return false;
    }
    if (value->number < SMALLEST_RADIUS || value->number > AZ_MAX_VIEW_RADIUS) {
        return az_fail(error, "%s must be above 0 and within the limit of %d", name,
                       AZ_MAX_VIEW_RADIUS);
    }
    return true;
}

const AzFlag az_size_flag = {
    .name = "--size",
    .value_name = "WxH",
    .parse = parse_size,
    .initial = {.width = 1280, .height = 720},
};

const AzFlag az_radius_flag = {.name = "--radius", .value_name = "R", .parse = parse_radius};

const AzFlag az_replay_flag = {.name = "--replay", .value_name = "FILE", .needs_operand = true};

const AzFlag az_window_size_flag = {
    .name = "--size",
    .value_name = "WxH",
    .parse = parse_size,
    .initial = {.width = 1280, .height = 720},
    .window_help = "the window's size (default 1280x720)",
};

const AzFlag az_fullscreen_flag = {.name = "--fullscreen", .window_help = "fill the screen"};

const AzFlag az_uncapped_flag = {.name = "--uncapped",
                                 .window_help = "no vsync and no frame limit"};

const AzFlag az_mute_flag = {.name = "--mute", .window_help = "no sound"};
