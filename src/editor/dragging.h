// Moving the selection, or one of its ends, with the pointer.
#pragma once

#include "editor/editor.h"

/// Takes hold of the selection where the pointer is.
void az_editor_grab(AzEditor *editor);

/// Brings what is held to the pointer, once that has moved a little.
void az_editor_drag(AzEditor *editor);

void az_editor_let_go(AzEditor *editor);

/// The far end of the selection, if that is a line of one straight leg.
bool az_editor_far_end(const AzEditor *editor, AzPose *end);

/// How the editor snaps at present.
AzSnapDesc az_editor_snapping(const AzEditor *editor, bool to_walls);
