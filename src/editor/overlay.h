// What the editor draws on the world: the selection, what a click would do, and labels.
#pragma once

#include "editor/editor.h"

/// Fills `highlights`, which the scene then shows in every image.
void az_editor_highlight(AzEditor *editor);

/// Findings, cone angles and names, over the scene.
void az_editor_label(const AzEditor *editor);
