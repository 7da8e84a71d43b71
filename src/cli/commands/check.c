// `azimuth check`: every fault in some maps.
#include "cli/command.h"
#include "cli/load.h"

#include <limits.h>

static int run(const AzArguments *arguments, const AzData *data)
{
    int status = AZ_EXIT_DONE;
    for (int i = 0; i < arguments->operands.count; i++) {
        AzLevel *level = az_load_or_complain(arguments->operands.items[i], data);
        if (!level) {
            status = AZ_EXIT_BAD_INPUT;
        }
        az_level_destroy(level);
    }
    return status;
}

const AzCommand az_check_command = {
    .name = "check",
    .operands = "MAP...",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .help = "report every fault in the maps",
    .run = run,
};
