// Endless: a new board puzzle for any world, difficulty and seed.
#pragma once

#include "app/app.h"
#include "content/endless.h"

void az_endless_screen_open(AzApp *app);

/// Opens it in place of the screens above `parent`, and plays that puzzle as soon as it is made.
void az_endless_screen_play(AzApp *app, const void *parent, AzEndlessChoice choice);
