// The points by which an item's shape is dragged: its corners, its sides and its radius.
#pragma once

#include "map/edit/edit.h"

typedef enum AzHandleKind {
    AZ_HANDLE_SIZE,   ///< A side or a corner of a rectangle, which stays centred.
    AZ_HANDLE_RADIUS, ///< Of anything round, or of a regular polygon.
    AZ_HANDLE_CORNER, ///< Of a polygon.
    AZ_HANDLE_CENTRE, ///< Of a cone, a hole or a lens.
} AzHandleKind;

typedef struct AzHandle {
    AzHandleKind kind;
    AzItem item;
    AzPose pose;
    const char *key; ///< A literal: the item's member that it changes.
    AzVec2 outward;  ///< In the pose's frame: the way that makes it larger.
    double k;        ///< Of the pose's patch.
    int corner;
} AzHandle;

/// Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzHandle) AzHandles;

AzHandles az_item_handles(const AzDocument *document, const AzLevel *level, AzItem item);

/// A cone, a hole or a lens has no floor at its centre, so it is held from a pose beside that.
/// Returns false for any other item, and for one that is placed by a walk.
bool az_centre_handle(const AzDocument *document, const AzLevel *level, AzItem item,
                      const AzPose *beside, AzHandle *handle);

/// Moves a handle by `offset` in its own frame, and has sewn neighbours follow. The edit must be of
/// the text that the handle was found in. Numbers become multiples of `grid`.
bool az_edit_drag_handle(AzEdit *edit, const AzHandle *handle, AzVec2 offset, double grid);
