// Showing the selection's handles, and dragging one.
//
// The floor changes under the pointer meanwhile, so a drag goes by how far that has moved on the
// screen, and not by what it is on.
#pragma once

#include "editor/workspace.h"

typedef struct AzHandleDrag {
    AzHandle handle;
    AzVec2 pressed_at; ///< As a walk from the camera.
    AzTurn turn;       ///< Of the handle's frame on the screen.
    double size;       ///< The handle's units in one of the camera's.
} AzHandleDrag;

/// Each shows once, in its nearest image.
void az_draw_handles(const AzWorkspace *workspace);

/// Takes hold of the handle under the pointer. Returns false if there is none.
bool az_handle_drag_begin(AzHandleDrag *drag, const AzWorkspace *workspace);

/// Takes hold of the selected cone, hole or lens as a whole. Returns false for any other item.
bool az_handle_drag_begin_centre(AzHandleDrag *drag, const AzWorkspace *workspace);

/// Call it within a group of edits, with the cursor up to date.
void az_handle_drag_update(const AzHandleDrag *drag, AzWorkspace *workspace);
