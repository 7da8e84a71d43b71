#include "editor/clipboard.h"

#include "map/edit/fragment.h"
#include "map/edit/paste.h"
#include "map/edit/transform.h"

/// How far a copy is put from the original, or from the camera, in that one's units.
#define COPY_DISTANCE 0.7

static char *copy_selection(const AzWorkspace *workspace)
{
    return az_copy_fragment(az_open_map_text(&workspace->map), az_workspace_level(workspace),
                            &workspace->selection.items);
}

bool az_clipboard_copy(AzWorkspace *workspace)
{
    char *text = copy_selection(workspace);
    bool copied = text && SDL_SetClipboardText(text) == 0;
    if (copied) {
        az_status_say(&workspace->status, "copied", "");
    } else {
        az_status_warn(&workspace->status, "notCopied", "");
    }
    free(text);
    return copied;
}

// Returns whether the map took it.
static bool paste(AzWorkspace *workspace, const char *text, const AzPose *pose)
{
    AzItems pasted = {0};
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    az_edit_paste(&edit, text, pose, &pasted);
    bool taken = az_workspace_apply(workspace, &edit);
    if (taken) {
        az_selection_set_all(&workspace->selection, &workspace->map, &pasted);
    }
    if (taken && az_item_is_floor(workspace->selection.item)) { // Nothing is sewn to it yet.
        az_camera_go_to(&workspace->camera, &workspace->map, workspace->selection.item);
    }
    AZ_RELEASE(pasted);
    return taken;
}

void az_clipboard_paste(AzWorkspace *workspace)
{
    AzPose pose = workspace->cursor.pose;
    if (!az_cursor_is_on_floor(&workspace->cursor)) {
        pose = workspace->map.eye;
        az_walk_by(az_workspace_world(workspace), &pose, (AzVec2){COPY_DISTANCE, 0}, AZ_BLOCKS_ALL);
    }
    pose =
        az_snap(az_workspace_level(workspace), pose, az_workspace_snapping(workspace, false)).pose;
    char *text = SDL_GetClipboardText();
    paste(workspace, text, &pose);
    SDL_free(text);
}

static bool duplicate_one(AzWorkspace *workspace, AzVec2 offset)
{
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    az_edit_duplicate(&edit, workspace->selection.item, offset);
    return az_workspace_apply_and_select(workspace, &edit);
}

static bool duplicate_many(AzWorkspace *workspace, const char *text, AzVec2 offset)
{
    const AzLevel *level = az_workspace_level(workspace);
    AzAnchors anchors = az_item_anchors(&workspace->map.document, level, workspace->selection.item);
    AzPose pose = anchors.count > 0 ? anchors.items[0].pose : workspace->map.eye;
    az_walk_by(&level->world, &pose, offset, 0);
    return paste(workspace, text, &pose);
}

// The first side that has room gets the copy.
void az_duplicate_selection(AzWorkspace *workspace)
{
    char *text = workspace->selection.items.count > 1 ? copy_selection(workspace) : NULL;
    bool taken = false;
    for (int bearing = 0; bearing < 360 && !taken; bearing += 90) {
        AzVec2 offset = az_scale2(az_bearing(-bearing), COPY_DISTANCE);
        taken = text ? duplicate_many(workspace, text, offset) : duplicate_one(workspace, offset);
    }
    free(text);
}
