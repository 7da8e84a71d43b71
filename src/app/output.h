// Results as JSON on standard output, with numbers to full precision.
#pragma once

#include "game/game.h"

#include <cJSON.h>

/// Adds "patch", "frame" and "size".
void az_output_pose(cJSON *object, const AzPose *pose);

/// Returns the exit status.
int az_output_text(const char *text, const char *ending);

/// Prints one line and deletes `result`. Returns the exit status.
int az_output_print(cJSON *result);

/// Prints how the game stands, as `azimuth replay` does. Returns the exit status.
int az_output_outcome(const AzGame *game);
