// `azimuth edit`: the editor, in a window.
#include "app/screens/edit.h"
#include "base/system.h"
#include "cli/flags.h"
#include "cli/load.h"
#include "cli/windowed.h"

static int run(const AzArguments *arguments, const AzData *data)
{
    // It is loaded here first, so that every fault is listed. The editor can mend them.
    const char *path = arguments->operands.items[0];
    AzLevel *level = az_load_or_complain(path, data);
    if (!level && !az_system_holds_data(path)) {
        return AZ_EXIT_BAD_INPUT;
    }
    az_level_destroy(level);
    AzLoop loop;
    if (!az_windowed_open(&loop, arguments, data)) {
        return AZ_EXIT_BAD_INPUT;
    }
    AzError error;
    bool ready = az_edit_screen_open(&loop.app, az_screens_top(&loop.app).self, path, NULL, &error);
    if (!ready) {
        az_complain(&error);
    }
    return az_windowed_finish(&loop, ready);
}

const AzCommand az_edit_command = {
    .name = "edit",
    .operands = "MAP",
    .needs = "a map",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {AZ_WINDOW_FLAGS},
    .help = "change a map from inside it",
    .run = run,
};
