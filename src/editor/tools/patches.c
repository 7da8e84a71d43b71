// Lists every patch and space, to go to one or to add one.
//
// It keeps the last tool's clicks, since only this list may lead to the other end of a seam, a link
// or a wire.
#include "document/number.h"
#include "editor/tools/registry.h"

// A button, which is lit if the camera is on that floor.
static bool draw_floor(const AzWorkspace *workspace, AzPanel *panel, AzItem item,
                       const cJSON *value)
{
    const AzLevel *level = az_workspace_level(workspace);
    const char *name = cJSON_GetStringValue(az_member(value, "name"));
    const char *space_kind = cJSON_GetStringValue(az_member(value, "kind"));
    char curvature[48];
    snprintf(curvature, sizeof curvature, "k = %.3g",
             az_world_curvature(&level->world, az_item_first_patch(level, item)));
    AzNumberText index = az_number_text(item.index);
    return az_panel_button(panel, name ? name : index.text, space_kind ? space_kind : curvature,
                           az_item_is(item, az_item_of_patch(level, workspace->map.eye.patch)));
}

// Returns whether one was clicked.
static bool list_floors(AzWorkspace *workspace, AzPanel *panel, AzItemKind kind)
{
    bool clicked = false;
    AzItem item = {.kind = kind};
    for (const cJSON *value = az_item_value(&workspace->map.document, item); value;
         value = value->next, item.index++) {
        if (!az_panel_shows_next_row(panel)) { // There may be thousands.
            az_panel_gap(panel);
        } else if (draw_floor(workspace, panel, item, value)) {
            az_tool_go_to(workspace, item);
            clicked = true;
        }
    }
    return clicked;
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    (void)state;
    for (int kind = 0; kind < AZ_NEW_FLOORS; kind++) {
        az_tool_new_floor_button(workspace, panel, (AzNewFloor)kind);
    }
    az_panel_gap(panel);
    bool went_to_patch = list_floors(workspace, panel, AZ_ITEM_PATCH);
    bool went_to_space = list_floors(workspace, panel, AZ_ITEM_SPACE);
    return (AzPanelResult){.resumes_last_tool = went_to_patch || went_to_space};
}

const AzTool az_patches_tool = {
    .name = "patches",
    .labels_patches = true,
    .keeps_last_clicks = true,
    .preview = az_tool_preview_selection,
    .panel = show_panel,
};
