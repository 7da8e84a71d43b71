// What stands round the editor's disc: the toolbar, the tool's panel, the verdict and the help
// line.
#pragma once

#include "editor/toolbox.h"

/// Draws them, and answers the frame's menu step.
/// Returns the command whose button was clicked, or NULL.
const AzEditorCommand *az_draw_panels(AzWorkspace *workspace, AzToolbox *toolbox,
                                      const AzPreview *preview);
