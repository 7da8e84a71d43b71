// One frame of the playing screen: the level, and all that is said round it.
#pragma once

#include "app/play/state.h"

/// It also answers the menu input of the card that follows a win, and saves a screenshot if one is
/// wanted.
void az_play_draw(AzApp *app, AzPlay *play);
