// A line of text over a keyboard on the screen, for a pad or for fingers.
#pragma once

#include "ui/text_entry.h"

typedef enum AzScreenKeySet {
    AZ_KEYS_BUTTONS, ///< Only OK and Cancel, since a real keyboard types.
    AZ_KEYS_DIGITS,
    AZ_KEYS_LETTERS,
} AzScreenKeySet;

/// Starts zeroed. For fingers every key is there, whatever the `set`.
typedef struct AzScreenKeys {
    AzScreenKeySet set;
    bool capitals; ///< For the next key.
    bool symbols;  ///< Capitals were asked for, which gives fingers punctuation in place of digits.
    bool wants_system_keys; ///< A finger has tapped the text, for the system's own keyboard.

    const char *const *rows; ///< As they were last drawn.
    int row, column;         ///< Of the focus.
} AzScreenKeys;

/// Of the keys alone, in the interface's units.
double az_screen_keys_height(const AzScreenKeys *keys, const AzUi *ui);

typedef struct AzTypingDesc {
    const AzTextEntry *entry;
    const char *label;
    const char *refusal; ///< Why the text will not do, or NULL.
} AzTypingDesc;

/// Draws it all from the top of the room, and answers the frame's menu step. Returns the event that
/// a real keyboard would have sent, with Enter for OK and Esc for Cancel, or one of type 0.
SDL_Event az_screen_keys_run(AzScreenKeys *keys, AzUi *ui, AzRect room, AzTypingDesc desc);
