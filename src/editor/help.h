// The card that lists the editor's controls, or on a touch screen its gestures.
#pragma once

#include "editor/workspace.h"

/// Any menu step closes it.
void az_draw_help(AzWorkspace *workspace);
