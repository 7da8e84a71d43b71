// `azimuth expand`: a map with all that is generated written out.
#include "cli/command.h"
#include "cli/output.h"
#include "map/map.h"

static int run(const AzArguments *arguments, const AzData *data)
{
    AzReport report = {0};
    char *text = az_map_expand(arguments->operands.items[0], (AzBytes){0}, data->assets, &report);
    az_report_print(&report, stderr);
    az_report_release(&report);
    int status = text ? az_output_text(text) : AZ_EXIT_BAD_INPUT;
    free(text);
    return status;
}

const AzCommand az_expand_command = {
    .name = "expand",
    .operands = "MAP",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = 1,
    .help = "print it with its spaces written out as patches",
    .run = run,
};
