#include "editor/tools/tool.h"

AzBorder az_tool_hovered_edge(const AzWorkspace *workspace)
{
    return az_border_nearest(az_workspace_level(workspace), &workspace->cursor.pose);
}

void az_tool_new_floor_button(AzWorkspace *workspace, AzPanel *panel, AzNewFloor kind)
{
    static const char *const names[AZ_NEW_FLOORS] = {[AZ_NEW_RECT] = "newPatch",
                                                     [AZ_NEW_REGULAR] = "newPolygon",
                                                     [AZ_NEW_SPACE] = "newSpace",
                                                     [AZ_NEW_BOARD] = "newBoard"};
    if (az_panel_button(panel, az_word(panel->ui->words, "option", names[kind]), "+", false)) {
        AzEdit edit;
        az_open_map_begin_edit(&workspace->map, &edit);
        az_edit_add_floor(&edit, kind);
        if (az_workspace_apply_and_select(workspace, &edit)) {
            az_camera_go_to(&workspace->camera, &workspace->map, workspace->selection.item);
        }
    }
}

void az_tool_go_to(AzWorkspace *workspace, AzItem item)
{
    if (workspace->shift_held) {
        az_selection_toggle(&workspace->selection, &workspace->map, item);
    } else {
        az_selection_set(&workspace->selection, &workspace->map, item);
        az_camera_go_to(&workspace->camera, &workspace->map, item);
    }
}

void az_tool_preview_place(AzWorkspace *workspace, AzPreview *preview, AzPose pose)
{
    az_highlight_place(workspace, pose, AZ_HOVERED);
    AzAddress address = az_address_of(az_workspace_level(workspace), &pose, AZ_CLOSELY);
    SDL_strlcpy(preview->measure, address.found ? address.at : "", sizeof preview->measure);
}

void az_tool_preview_selection(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    (void)state;
    if (preview->hovers) {
        az_highlight_hovered(workspace);
    }
    az_highlight_selection(workspace);
}
