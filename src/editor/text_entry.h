// One line of text that is being typed.
#pragma once

#include "base/text.h"

#include <SDL.h>

/// Starts zeroed. Release `text` with AZ_RELEASE.
typedef struct AzTextEntry {
    AzText text;
    int caret;         ///< In bytes.
    bool all_selected; ///< So that typing replaces it.
} AzTextEntry;

void az_text_entry_start(AzTextEntry *entry, const char *text);

/// Answers typing, the keys that move and erase, and Ctrl with A, C and V.
void az_text_entry_handle(AzTextEntry *entry, const SDL_Event *event);
