// What stands round the editor's disc, and the help that covers it.
#pragma once

#include "editor/toolbox.h"

/// Draws the toolbar, the tool's panel and the status line, and answers the frame's menu step.
/// Returns the command whose button was clicked, or NULL.
const AzEditorCommand *az_draw_panels(AzWorkspace *workspace, AzToolbox *toolbox,
                                      const AzPreview *preview);

/// Draws the list of controls, which any menu step closes.
void az_draw_help(AzWorkspace *workspace);
