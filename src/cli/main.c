// Azimuth's entry point.
#include "app/commands.h"

static int run(const AzArguments *arguments)
{
    static int (*const commands[])(const AzArguments *, const AzData *) = {
        [AZ_COMMAND_PLAY] = az_command_play,     [AZ_COMMAND_CHECK] = az_command_check,
        [AZ_COMMAND_TRACE] = az_command_trace,   [AZ_COMMAND_SHOT] = az_command_shot,
        [AZ_COMMAND_REPLAY] = az_command_replay, [AZ_COMMAND_EXPAND] = az_command_expand,
        [AZ_COMMAND_NEW] = az_command_new,       [AZ_COMMAND_BENCH] = az_command_bench,
        [AZ_COMMAND_EDIT] = az_command_play,
    };
    if (arguments->command == AZ_COMMAND_HELP) {
        az_print_help(stdout);
        return AZ_EXIT_DONE;
    }
    if (arguments->command == AZ_COMMAND_VERSION) {
        puts("azimuth " AZ_VERSION);
        return AZ_EXIT_DONE;
    }
    AzData data;
    AzError error;
    if (!az_data_find(&data, &error)) {
        return az_complain(&error);
    }
    int status = commands[arguments->command](arguments, &data);
    az_data_release(&data);
    return status;
}

int main(int argc, char **argv)
{
    AzArguments arguments;
    AzError error;
    int status = AZ_EXIT_BAD_USAGE;
    if (az_arguments_parse(&arguments, argc, argv, &error)) {
        status = run(&arguments);
    } else {
        fprintf(stderr, "azimuth: %s\nTry 'azimuth --help'.\n", error.message);
    }
    AZ_RELEASE(arguments.files);
    return status;
}
