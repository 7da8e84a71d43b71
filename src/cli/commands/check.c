// `azimuth check`: every fault in some maps or packs.
#include "cli/command.h"
#include "cli/load.h"
#include "content/pack.h"
#include "content/pack_check.h"

#include <limits.h>

static bool check(const char *path, const AzData *data)
{
    if (az_is_pack(path)) {
        return az_pack_check(path, data->assets, stderr);
    }
    AzLevel *level = az_load_or_complain(path, data);
    bool sound = level != NULL;
    az_level_destroy(level);
    return sound;
}

static int run(const AzArguments *arguments, const AzData *data)
{
    int status = AZ_EXIT_DONE;
    for (int i = 0; i < arguments->operands.count; i++) {
        if (!check(arguments->operands.items[i], data)) {
            status = AZ_EXIT_BAD_INPUT;
        }
    }
    return status;
}

const AzCommand az_check_command = {
    .name = "check",
    .operands = "MAP|PACK...",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .help = "report every fault in the maps or packs",
    .run = run,
};
