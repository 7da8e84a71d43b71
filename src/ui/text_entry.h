// One line of text that is being typed.
#pragma once

#include "ui/widgets.h"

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

/// The height in pixels that shows all of it, at that width.
double az_text_entry_height(const AzTextEntry *entry, const AzUi *ui, double width);

/// Draws it in a box, under its label.
void az_text_entry_draw(const AzTextEntry *entry, const AzUi *ui, AzRect box, const char *label);
