// What the commands that open a window share. They take AZ_WINDOW_FLAGS.
#pragma once

#include "app/loop.h"
#include "cli/command.h"

/// Opens the game at its title. On failure it has said why, and nothing is left to close.
bool az_windowed_open(AzLoop *loop, const AzArguments *arguments, const AzData *data);

/// Runs the game if it is `ready`, closes it, and returns the exit status.
int az_windowed_finish(AzLoop *loop, bool ready);
