// Time passing in a level that is being played: its ticks, its tools, and what a win earns.
#pragma once

#include "app/play/state.h"

/// Lets that much real time pass.
void az_play_advance(AzApp *app, AzPlay *play, double seconds);
