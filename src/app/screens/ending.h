// What follows the last level of a pack: thanks, and its chapters in a ring, with how much of each
// has been solved.
#pragma once

#include "app/app.h"

/// `map` is the catalog's index of that level.
void az_ending_screen_open(AzApp *app, int map);
