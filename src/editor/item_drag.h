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
typedef struct AzItemDrag {
    AzAnchors anchors;  ///< The selection's, as they were at the press. None if it cannot move.
    AzVec2 to_first;    ///< The walk from the cursor to the first anchor.
    AzVec2 to_second;   ///< The walk from the first anchor to the second.
    int end;            ///< The only end that moves, or AZ_NONE.
    AzPose link_side;   ///< If a link is held: a place on the camera's side of it.
    AzVec2 link_offset; ///< The walk from the camera to that place.
    AZ_ARRAY(AzDragged) others;
    bool follows; ///< The first item is placed from one of those, and so needs no moving.
} AzItemDrag;

/// Takes hold of the selection at the cursor, if it can be moved.
void az_item_drag_begin(AzItemDrag *drag, const AzWorkspace *workspace);

/// Brings what is held to the cursor. Call it within a group of edits, with the cursor up to date.
void az_item_drag_update(const AzItemDrag *drag, AzWorkspace *workspace);

void az_item_drag_end(AzItemDrag *drag);
