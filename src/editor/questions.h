// The cards that cover the editor: its questions about files, and the list of its controls.
#pragma once

#include "editor/editor.h"

/// Draws the question, or else the help, and answers the frame's nudge.
void az_editor_draw_question(AzEditor *editor);
