// Every command. To add one, define az_NAME_command in cli/commands/NAME.c, and add a line here.
#pragma once

#include "cli/command.h"

/// In the order of --help.
// clang-format off
#define AZ_COMMANDS(X) \
    X(play) \
    X(check) \
    X(trace) \
    X(shot) \
    X(replay) \
    X(solve) \
    X(new) \
    X(generate) \
    X(edit) \
    X(expand) \
    X(bench)
// clang-format on

#define AZ_DECLARE_COMMAND(name) extern const AzCommand az_##name##_command;
AZ_COMMANDS(AZ_DECLARE_COMMAND)
#undef AZ_DECLARE_COMMAND

int az_command_count(void);
const AzCommand *az_command_at(int index);
