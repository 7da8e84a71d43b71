// Moving the selection, or one of its ends, with the pointer.
#pragma once

#include "editor/workspace.h"

/// Another item of the selection, which keeps its place beside the first.
typedef struct AzDragged {
    AzItem item;
    AzAnchors anchors;
    AzVec2 offsets[2]; ///< The walks to those from the first item's first anchor.
} AzDragged;

/// Starts zeroed, holding nothing.
typedef struct AzDrag {
    bool held;
    bool moving; ///< The pointer has gone far enough for this not to be a click.
    AzVec2 pressed_at;
    AzAnchors anchors;  ///< The selection's, as they were at the press.
    AzVec2 to_first;    ///< The walk from the cursor to the first anchor.
    AzVec2 to_second;   ///< The walk from the first anchor to the second.
    int end;            ///< The only end that moves, or AZ_NONE.
    AzPose link_side;   ///< If a link is held: a place on the camera's side of it.
    AzVec2 link_offset; ///< The walk from the camera to that place.
    AZ_ARRAY(AzDragged) others;
    bool follows; ///< The first item is placed from one of those, and so needs no moving.
} AzDrag;

/// Whether the pointer has gone far enough from a press for that not to be a click.
bool az_has_moved_from(const AzWorkspace *workspace, AzVec2 pressed_at);

/// Takes hold of the selection at the cursor, if it can be moved.
void az_drag_begin(AzDrag *drag, const AzWorkspace *workspace);

/// Brings what is held to the cursor.
void az_drag_update(AzDrag *drag, AzWorkspace *workspace);

/// The whole drag becomes one step of the history.
void az_drag_end(AzDrag *drag, AzWorkspace *workspace);
