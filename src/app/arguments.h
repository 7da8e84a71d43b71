// The command line.
#pragma once

#include "base/error.h"

#include <stdio.h>

enum {
    AZ_EXIT_DONE = 0,
    AZ_EXIT_BAD_INPUT = 1,
    AZ_EXIT_BAD_USAGE = 2
};

typedef enum AzCommand {
    AZ_COMMAND_PLAY,
    AZ_COMMAND_CHECK,
    AZ_COMMAND_TRACE,
    AZ_COMMAND_SHOT,
    AZ_COMMAND_REPLAY,
    AZ_COMMAND_EXPAND,
    AZ_COMMAND_NEW,
    AZ_COMMAND_BENCH,
    AZ_COMMAND_EDIT,
    AZ_COMMAND_HELP,
    AZ_COMMAND_VERSION,
} AzCommand;

/// Its strings are borrowed from argv. What was not given is zero, except for the size.
typedef struct AzArguments {
    AzCommand command;
    AZ_ARRAY(const char *) files;
    const char *output, *replay, *record, *space;
    int width, height, frames;
    double angle, length, radius;
    bool plain, fullscreen, uncapped, mute;
} AzArguments;

/// Release `files` afterwards, whether or not it fails.
bool az_arguments_parse(AzArguments *arguments, int argc, char *const *argv, AzError *error);

void az_print_help(FILE *stream);
