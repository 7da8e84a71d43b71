// What keys and the mouse do in the editor.
#pragma once

#include "editor/editor.h"

/// Answers the queued events, up to the first click or key. One for a panel becomes the nudge.
void az_editor_take_events(AzEditor *editor);
