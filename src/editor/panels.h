// What stands round the editor's disc: its tools and commands, the tool's panel, and a line of
// news.
#pragma once

#include "editor/editor.h"

typedef struct AzEditorLayout {
    AzRect tools, world, panel, news;
} AzEditorLayout;

AzEditorLayout az_editor_layout(const AzUi *ui);

/// Answers the frame's nudge too.
void az_editor_draw_panels(AzEditor *editor);
