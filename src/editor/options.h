// The panel of the tool in hand: a palette, some options, a list of patches, or the selection's
// fields.
#pragma once

#include "editor/editor.h"
#include "editor/rows.h"

void az_editor_draw_options(AzEditor *editor, AzRows *rows);
