// The panels round the editor's disc, and the help line under it.
#pragma once

#include "editor/toolbox.h"

/// Draws the toolbar, the tool's panel, the verdict and the help line, and answers the frame's menu
/// step. Returns the command whose button was clicked, or NULL.
const AzEditorCommand *az_draw_panels(AzWorkspace *workspace, AzToolbox *toolbox,
                                      const AzPreview *preview);
