// What each command does. They return the exit status.
#pragma once

#include "app/arguments.h"
#include "app/data.h"
#include "world/level.h"

int az_command_play(const AzArguments *arguments, const AzData *data);
int az_command_check(const AzArguments *arguments, const AzData *data);
int az_command_trace(const AzArguments *arguments, const AzData *data);
int az_command_shot(const AzArguments *arguments, const AzData *data);

/// Loads a map and prints its faults on standard error. NULL if any is an error.
AzLevel *az_load_or_complain(const char *path, const AzData *data);

/// Prints the error on standard error, and returns AZ_EXIT_BAD_INPUT.
int az_complain(const AzError *error);
