// `azimuth trace`: where a geodesic from the eye ends.
#include "cli/flags.h"
#include "cli/load.h"
#include "cli/output.h"
#include "world/walk.h"

static const AzFlag ANGLE = {
    .name = "--angle", .value_name = "DEGREES", .parse = az_parse_number, .required = true};

static const AzFlag LENGTH = {
    .name = "--length", .value_name = "DISTANCE", .parse = az_parse_number, .required = true};

static int run(const AzArguments *arguments, const AzData *data)
{
    AzLevel *level = az_load_or_complain(arguments->operands.items[0], data);
    if (!level) {
        return AZ_EXIT_BAD_INPUT;
    }
    AzVec2 ahead = az_bearing(az_flag_value(arguments, &ANGLE).number);
    double length = az_flag_value(arguments, &LENGTH).number;
    AzPose pose = level->objects.items[level->eye].pose;
    AzWalk walk = az_walk(&level->world, &pose,
                          (AzWalkDesc){.direction = az_scale2(ahead, length < 0 ? -1 : 1),
                                       .length = fabs(length),
                                       .blocks = AZ_BLOCKS_SIGHT});
    az_level_destroy(level);

    AzJsonWriter json = az_output_begin();
    az_output_pose(&json, &pose);
    az_write_bool(&json, "stopped", walk.stopped);
    az_write_number(&json, "crossings", walk.crossings);
    return az_output_finish(&json);
}

const AzCommand az_trace_command = {
    .name = "trace",
    .operands = "MAP",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {&ANGLE, &LENGTH},
    .help = "carry the eye along a geodesic; print where it ends",
    .run = run,
};
