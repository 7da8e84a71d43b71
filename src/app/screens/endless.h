// Endless: a new board puzzle for any world, difficulty and seed.
#pragma once

#include "app/app.h"

void az_endless_screen_open(AzApp *app);
