// The atlas, as the editor's second view: every floor at once, whether it is sewn on or not.
#pragma once

#include "editor/picking.h"
#include "editor/viewport.h"
#include "ui/atlas_view.h"

/// Starts zeroed, but for its `view`.
typedef struct AzAtlasPane {
    AzAtlasView *view;
    bool is_shown;
    bool is_drawn; ///< Since the map last changed. Until then nothing can be picked on it.
    double pixel;  ///< The width of a pixel at the camera's place, in the camera's units.
    bool is_held;  ///< By the right button, which slides it.
    AzVec2 held_at;
} AzAtlasPane;

/// Call it whenever the map has a new level.
void az_atlas_pane_forget(AzAtlasPane *pane);

/// Fails if a shader does not compile.
bool az_atlas_pane_draw(AzAtlasPane *pane, const AzOpenMap *map, const AzViewport *viewport,
                        AzCanvas *canvas, AzRect area, AzError *error);

/// As az_cursor_at. Off the floor it is not `in_disc`, unless it is just past an edge.
AzCursor az_atlas_pane_cursor(const AzAtlasPane *pane, const AzOpenMap *map, AzVec2 pointer);

/// As az_pick and az_pick_in_box.
AzItem az_atlas_pane_pick(const AzAtlasPane *pane, const AzOpenMap *map, AzVec2 pointer);
void az_atlas_pane_pick_in_box(const AzAtlasPane *pane, const AzOpenMap *map, AzRect box,
                               AzItems *items);

/// Returns false if it does not show that pose.
bool az_atlas_pane_locate(const AzAtlasPane *pane, const AzPose *pose, AzVec2 *pixel);
