// Lists every patch and space, to go to one or to add one.
//
// It is a detour, because the other end of a seam, a link or a wire may be somewhere that only this
// list leads to.
#include "document/number.h"
#include "editor/tools/registry.h"

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    (void)state;
    if (preview->hovers) {
        az_highlight_hovered(workspace);
    }
    az_highlight_selection(workspace);
}

// The one that the camera is in is lit.
static bool offer_floor(const AzWorkspace *workspace, AzPanel *panel, AzItem item,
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
        } else if (offer_floor(workspace, panel, item, value)) {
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
        az_tool_offer_new_floor(workspace, panel, (AzNewFloor)kind);
    }
    az_panel_gap(panel);
    bool went_to_patch = list_floors(workspace, panel, AZ_ITEM_PATCH);
    bool went_to_space = list_floors(workspace, panel, AZ_ITEM_SPACE);
    return (AzPanelResult){.ends_detour = went_to_patch || went_to_space};
}

const AzTool az_patches_tool = {
    .name = "patches",
    .labels_patches = true,
    .is_detour = true,
    .preview = show_preview,
    .panel = show_panel,
};
