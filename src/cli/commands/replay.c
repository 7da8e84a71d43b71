// `azimuth replay`: a replay's outcome, with no window.
#include "cli/command.h"
#include "cli/load.h"
#include "cli/output.h"

static int run(const AzArguments *arguments, const AzData *data)
{
    AzGame *game =
        az_play_out_or_complain(arguments->operands.items[0], arguments->operands.items[1], data);
    if (!game) {
        return AZ_EXIT_BAD_INPUT;
    }
    int status = az_output_outcome(game);
    az_game_destroy(game);
    return status;
}

const AzCommand az_replay_command = {
    .name = "replay",
    .operands = "MAP FILE",
    .needs = "a map and a replay",
    .fewest_operands = 2,
    .most_operands = 2,
    .help = "run a replay with no window; print its outcome",
    .run = run,
};
