// The stick and the buttons for fingers: those that the level has a use for at present.
#pragma once

#include "app/play/state.h"

/// Draws them after the cards, less any that a card lies over, and fills the level's `buttons`.
/// `hud` lists the actions that have a key on other screens.
void az_touch_hud_draw(const AzApp *app, AzPlay *play, const AzHud *hud, AzCards *cards);
