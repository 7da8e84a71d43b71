// What each command does. They return the exit status.
#pragma once

#include "app/arguments.h"
#include "app/data.h"
#include "game/game.h"

int az_command_play(const AzArguments *arguments, const AzData *data);
int az_command_check(const AzArguments *arguments, const AzData *data);
int az_command_trace(const AzArguments *arguments, const AzData *data);
int az_command_shot(const AzArguments *arguments, const AzData *data);
int az_command_replay(const AzArguments *arguments, const AzData *data);
int az_command_expand(const AzArguments *arguments, const AzData *data);
int az_command_bench(const AzArguments *arguments, const AzData *data);
int az_command_new(const AzArguments *arguments, const AzData *data);

/// Loads a map and prints its faults on standard error. NULL if any is an error.
AzLevel *az_load_or_complain(const char *path, const AzData *data);

/// The same for a replay. With no path it leaves the replay empty.
bool az_load_replay_or_complain(AzReplay *replay, const char *path);

/// The game after the replay, or at its start if `replay_path` is NULL. NULL on failure.
AzGame *az_play_out_or_complain(const char *map, const char *replay_path, const AzData *data);

/// Prints the error on standard error, and returns AZ_EXIT_BAD_INPUT.
int az_complain(const AzError *error);
