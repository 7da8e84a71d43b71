// Flags that several commands take, and ways to read a flag's value.
#pragma once

#include "cli/command.h"

/// The size of a picture that is drawn off screen.
extern const AzFlag az_size_flag;

/// How far to see. Its number is 0 if it is not given.
extern const AzFlag az_radius_flag;

extern const AzFlag az_replay_flag;

extern const AzFlag az_window_size_flag, az_fullscreen_flag, az_uncapped_flag, az_mute_flag;

/// For the list of a command that opens a window.
#define AZ_WINDOW_FLAGS &az_window_size_flag, &az_fullscreen_flag, &az_uncapped_flag, &az_mute_flag

/// Any finite number.
bool az_parse_number(const char *name, AzFlagValue *value, AzError *error);

/// A whole number from 1 to `most`.
bool az_parse_count(const char *name, AzFlagValue *value, int most, AzError *error);
