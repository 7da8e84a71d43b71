// Typing into the fields of the selection.
#pragma once

#include "editor/editor.h"

void az_editor_start_typing(AzEditor *editor, int field);
void az_editor_stop_typing(AzEditor *editor);

/// Gives a field of the form a new value. The form is then filled again.
bool az_editor_set(AzEditor *editor, int field, const char *typed);

/// What is refused stays in the box, to be mended. Returns whether the typing is over.
bool az_editor_finish_typing(AzEditor *editor);

/// Answers a key while a field is being typed into.
void az_editor_type_key(AzEditor *editor, const SDL_Event *event);
