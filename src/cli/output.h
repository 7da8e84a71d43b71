// Results on standard output. The functions that print return the exit status.
#pragma once

#include "document/writer.h"
#include "game/game.h"

int az_output_text(const char *text);

/// Begins a result, which is one JSON object on one line.
AzJsonWriter az_output_begin(void);

/// Adds "patch", "frame" and "size".
void az_output_pose(AzJsonWriter *json, const AzPose *pose);

/// Ends the result, prints it, and releases the writer.
int az_output_finish(AzJsonWriter *json);

/// Adds "ticks", "won", "hash" and "objects".
void az_output_game(AzJsonWriter *json, const AzGame *game);

/// Prints how the game stands, as `azimuth replay` does.
int az_output_outcome(const AzGame *game);
