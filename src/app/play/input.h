// What keys, buttons and clicks do while a level is on the screen. Walking is the session's.
#pragma once

#include "app/play/state.h"

/// As AzScreenType's `handle`.
bool az_play_handle(AzApp *app, AzPlay *play, const SDL_Event *event, AzAction action);

/// Tells the controls where the pointer is from the player. Call it before time passes.
void az_play_follow_pointer(AzApp *app, const AzPlay *play);

/// Likewise, for its `touch`.
bool az_play_touch(AzApp *app, AzPlay *play, const AzGesture *gesture);
