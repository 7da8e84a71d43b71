// Players that are not exact: one who follows a solution by eye, and ones who have no idea.
#pragma once

#include "support/play.h"

/// Fails the test if the file is missing or faulty.
AzReplay load_replay(const char *path);

/// These restart the game, play, and return whether it was won.
bool wins_by_replay(AzGame *game, const AzReplay *replay);

/// Steers towards points along the solution's way, with up to 2° of error and four ticks of lag.
/// Each of the tries has its own errors, and must win.
bool wins_by_steering(AzGame *game, const AzReplay *solution, int tries);

/// Heads for the nearest image of a goal, if there is one, for twenty seconds.
bool wins_by_heading_for_the_goal(AzGame *game);

/// Holds one direction for twenty seconds.
bool wins_by_walking(AzGame *game, double degrees);
