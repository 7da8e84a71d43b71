#include "editor/handle_drag.h"

#include "document/number.h"
#include "ui/labels.h"

/// A handle is looked for this share of the way towards the middle of its patch, clear of the edge.
#define INSET 0.004

/// A handle's frame is found from a cursor that is within this distance of it.
#define FRAME_REACH 1

#define GRID 0.1
#define FINE_GRID 0.001

/// In the interface's units.
#define HALF_SIDE 5
#define BORDER 1.5

// Finds the pixel of the handle's nearest image. Returns false if it has none.
static bool locate(const AzWorkspace *workspace, const AzHandle *handle, AzVec2 *at)
{
    const AzWorld *world = az_workspace_world(workspace);
    const AzScene *scene = &workspace->viewport.scene;
    // The atlas is laid out afresh for each size of a floor, so a handle would not keep still
    // there.
    if (workspace->atlas.is_shown) {
        return false;
    }
    AzVec3 middle = az_patch_middle(world, handle->pose.patch).frame.p;
    AzVec3 point =
        az_point_normalize(handle->k, az_combine(handle->pose.frame.p, 1 - INSET, middle, INSET));
    if (!az_item_is_floor(handle->item)) {
        point =
            az_frame_move(handle->k, handle->pose.frame, az_scale2(handle->outward, 2 * INSET)).p;
    }
    double least = scene->view.disc;
    AZ_EACH (const AzPiece, piece, scene->sight.pieces) {
        AzVec2 image;
        if (piece->patch == handle->pose.patch &&
            az_scene_locate(scene, world, piece, point, &image) &&
            az_length2(az_subtract2(image, scene->view.centre)) < least) {
            least = az_length2(az_subtract2(image, scene->view.centre));
            *at = image;
        }
    }
    return least < scene->view.disc;
}

static bool is_under_pointer(const AzWorkspace *workspace, AzVec2 at)
{
    return az_length2(az_subtract2(at, workspace->ui->pointer)) <
           AZ_HANDLE_PIXELS * az_workspace_pick_scale(workspace);
}

void az_draw_handles(const AzWorkspace *workspace)
{
    const AzUi *ui = workspace->ui;
    const AzHandles *handles = &workspace->selection.handles;
    for (int i = 0; i < handles->count; i++) {
        AzVec2 at = {0, 0};
        if (locate(workspace, &handles->items[i], &at)) {
            double half = HALF_SIDE * ui->scale;
            AzRect square = {at.x - half, at.y - half, 2 * half, 2 * half};
            az_canvas_box(ui->canvas,
                          az_rect_inset(square, -BORDER * ui->scale, -BORDER * ui->scale),
                          BORDER * ui->scale, AZ_INK);
            az_canvas_box(ui->canvas, square, 0,
                          is_under_pointer(workspace, at) ? AZ_WHITE : AZ_GOLD);
            az_widget_log_add(ui->log, az_phrase("handle {}", az_number_text(i).text).text, square);
        }
    }
}

// `image` is a pose beside the handle, as the camera's frame is carried there.
static void take_hold(AzHandleDrag *drag, const AzWorkspace *workspace, const AzPose *image)
{
    drag->pressed_at = workspace->cursor.offset;
    drag->turn =
        az_relate(az_workspace_world(workspace), image, &drag->handle.pose, FRAME_REACH).turn;
    drag->size = image->size;
}

bool az_handle_drag_begin(AzHandleDrag *drag, const AzWorkspace *workspace)
{
    AZ_EACH (const AzHandle, handle, workspace->selection.handles) {
        AzVec2 at = {0, 0};
        if (locate(workspace, handle, &at) && is_under_pointer(workspace, at)) {
            AzCursor image = az_cursor_at(az_workspace_world(workspace),
                                          &workspace->viewport.scene.view, at, AZ_BLOCKS_SIGHT);
            drag->handle = *handle;
            take_hold(drag, workspace, &image.pose);
            return true;
        }
    }
    return false;
}

bool az_handle_drag_begin_centre(AzHandleDrag *drag, const AzWorkspace *workspace)
{
    const AzPose *pose = &workspace->cursor.pose;
    if (workspace->atlas.is_shown ||
        !az_centre_handle(&workspace->map.document, az_workspace_level(workspace),
                          workspace->selection.item, pose, &drag->handle)) {
        return false;
    }
    take_hold(drag, workspace, pose);
    return true;
}

void az_handle_drag_update(const AzHandleDrag *drag, AzWorkspace *workspace)
{
    AzVec2 moved = az_subtract2(workspace->cursor.offset, drag->pressed_at);
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    az_edit_drag_handle(&edit, &drag->handle,
                        az_scale2(az_turn_into(drag->turn, moved), drag->size),
                        workspace->snaps ? GRID : FINE_GRID);
    az_workspace_apply(workspace, &edit);
}
