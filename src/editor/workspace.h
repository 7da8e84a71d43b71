// What tools and commands work on: the open map, and the parts that have to keep in step with it.
//
// Each part has its own file, and knows nothing of this one. The functions here are those that
// touch several parts, and they know nothing of tools or commands.
#pragma once

#include "editor/atlas_pane.h"
#include "editor/camera.h"
#include "editor/dialog.h"
#include "editor/editor.h"
#include "editor/mending.h"
#include "editor/picking.h"
#include "editor/selection.h"
#include "editor/solver.h"
#include "editor/swatches.h"
#include "editor/viewport.h"
#include "map/edit/snap.h"

/// In pixels: how near the pointer must be to an end to take hold of it, or to a corner to snap.
#define AZ_HANDLE_PIXELS 12

/// It must not move while it is open.
typedef struct AzWorkspace {
    AzUi *ui;
    AzOpenMap map;
    unsigned shown_revision; ///< Of the map, as the viewport and the selection have it.
    AzCamera camera;
    AzViewport viewport;
    AzAtlasPane atlas; ///< While it is shown, it takes the place of the disc.
    AzCursor cursor;
    AzSelection selection;
    AzStatus status;
    AzDialog dialog;
    AzMending mending; ///< While the map is broken, which the parts above then wait for.
    AzSolver solver;
    AzSwatches swatches;
    bool snaps;
    bool shift_held;         ///< A click then adds to the selection, and the camera flies faster.
    AzEditorRequest request; ///< Waits for the host to take it.
} AzWorkspace;

/// On failure the map's `errors` say why. Close it either way.
bool az_workspace_open(AzWorkspace *workspace, const AzEditorDesc *desc);
void az_workspace_close(AzWorkspace *workspace);

static inline const AzLevel *az_workspace_level(const AzWorkspace *workspace)
{
    return workspace->map.game->level;
}

static inline const AzWorld *az_workspace_world(const AzWorkspace *workspace)
{
    return &az_workspace_level(workspace)->world;
}

/// Brings the viewport and the selection up to date with the map, and the cursor with the pointer.
void az_workspace_refresh(AzWorkspace *workspace);

/// Lets go of the keys and the button that move the view. Call it before input goes elsewhere,
/// where their release would be missed.
void az_workspace_release_controls(AzWorkspace *workspace);

/// Builds the scene from where the camera now is, with the highlights as they now are.
void az_workspace_build_scene(AzWorkspace *workspace);

/// Finishes an edit that az_open_map_begin_edit opened, and says why if it is refused. Returns
/// whether it was taken.
bool az_workspace_apply(AzWorkspace *workspace, AzEdit *edit);

/// The same, and what the edit made becomes the selection.
bool az_workspace_apply_and_select(AzWorkspace *workspace, AzEdit *edit);

/// Closes an edit and changes nothing. Returns whether it would be taken, and if not says why.
bool az_workspace_try(AzWorkspace *workspace, AzEdit *edit);

/// Gives one of the selection's fields a new value, in every item that has it. If that is taken,
/// the form is filled again.
bool az_workspace_set_field(AzWorkspace *workspace, const AzField *field, const char *typed);

void az_workspace_start_typing(AzWorkspace *workspace, int field);

/// What is refused stays in the box, to be mended. Returns whether nothing is being typed any more.
bool az_workspace_finish_typing(AzWorkspace *workspace);

/// What is still being typed counts.
bool az_workspace_has_unsaved_work(const AzWorkspace *workspace);

void az_workspace_open_dialog(AzWorkspace *workspace, AzDialogKind kind, const char *subject);

/// How many pixels count as one, for what is near the pointer. A finger is less exact than a mouse.
static inline double az_workspace_pick_scale(const AzWorkspace *workspace)
{
    return workspace->ui->screen.for_fingers ? 1.5 * workspace->ui->scale : 1;
}

/// Whether the pointer has gone far enough from a press for that not to be a click.
bool az_workspace_is_drag(const AzWorkspace *workspace, AzVec2 pressed_at);

/// The place that a pixel shows.
AzCursor az_workspace_cursor_at(const AzWorkspace *workspace, AzVec2 pointer, unsigned blocks);

/// The item under the cursor.
AzItem az_workspace_pick(const AzWorkspace *workspace);

/// Adds the items in a rectangle of the screen to the selection.
void az_workspace_select_box(AzWorkspace *workspace, AzRect box);

/// How places snap at present. Without `to_walls` they snap only to where a body could stand.
AzSnapDesc az_workspace_snapping(const AzWorkspace *workspace, bool to_walls);

/// The cursor's place, snapped like that.
AzSnap az_workspace_snap_cursor(const AzWorkspace *workspace, bool to_walls);
