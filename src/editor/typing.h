// One line of text that is being typed.
#pragma once

#include "base/text.h"

#include <SDL.h>

/// Starts zeroed. Release `text` with AZ_RELEASE.
typedef struct AzTyping {
    AzText text;
    int cursor;        ///< In bytes.
    bool all_selected; ///< So that typing replaces it.
} AzTyping;

void az_typing_start(AzTyping *typing, const char *text);

/// Answers typing, the keys that move and erase, and Ctrl with A, C and V.
void az_typing_handle(AzTyping *typing, const SDL_Event *event);

/// The letter that goes with Ctrl: the printed one, or by position where that is not Latin. 0 if
/// Ctrl is not held.
SDL_Keycode az_shortcut_of(const SDL_Keysym *key);
