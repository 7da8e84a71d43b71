// Azimuth's entry point.
#include "cli/help.h"
#include "cli/parse.h"
#include "cli/terminal.h"

#include <stdio.h>

static int run(const AzArguments *arguments)
{
    AzData data;
    AzError error;
    if (!az_data_find(&data, &error)) {
        return az_complain(&error);
    }
    int status = arguments->command->run(arguments, &data);
    az_data_release(&data);
    return status;
}

static void print_help(void)
{
    char *text = az_help_text();
    fputs(text, stdout);
    free(text);
}

static int parse_and_run(int argc, char **argv)
{
    AzArguments arguments;
    AzError error;
    int status = AZ_EXIT_DONE;
    switch (az_parse_arguments(&arguments, argc, argv, &error)) {
    case AZ_PARSE_RUN:
        status = run(&arguments);
        break;
    case AZ_PARSE_HELP:
        print_help();
        break;
    case AZ_PARSE_VERSION:
        puts("azimuth " AZ_VERSION);
        break;
    case AZ_PARSE_FAILED:
        fprintf(stderr, "azimuth: %s\nTry 'azimuth --help'.\n", error.message);
        status = AZ_EXIT_BAD_USAGE;
        break;
    }
    AZ_RELEASE(arguments.operands);
    AZ_RELEASE(arguments.repeated);
    return status;
}

int main(int argc, char **argv)
{
    return az_terminal_run(parse_and_run, argc, argv);
}
