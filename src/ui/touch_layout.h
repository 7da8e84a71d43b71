// How a touch screen is shared while a level is played. The stick is under the left thumb, what is
// pressed while walking is under the right, and nothing lies on the disc.
//
// Upright, the title is above the disc, and under it are messages, the thumbs and a row of tools.
// Sideways, the title, messages and stick are on its left, and all the buttons on its right.
#pragma once

#include "ui/play_layout.h"

/// Every action has its place whether or not the level uses it, so that none ever moves.
AzPlayLayout az_touch_layout(AzWindowSize screen, double scale, bool wants_atlas);
