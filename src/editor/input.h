// What keys and the mouse do in the editor.
#pragma once

#include "editor/editor.h"

/// Answers the queued events, up to the first click or key. One for a panel becomes the nudge.
void az_editor_take_events(AzEditor *editor);

/// Moves the eye as the held keys say, through any wall that has floor behind it.
void az_editor_fly(AzEditor *editor, double seconds);

void az_editor_start_typing(AzEditor *editor, int field);
void az_editor_stop_typing(AzEditor *editor);

/// Gives a field of the form a new value. The form is then filled again.
bool az_editor_set(AzEditor *editor, int field, const char *typed);
