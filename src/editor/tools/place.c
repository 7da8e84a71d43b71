// Puts an object or a pillar on the floor. The panel is a palette of every type.
#include "editor/tools/registry.h"
#include "map/edit/transform.h"
#include "objects/registry.h"

/// If no type has this name, the palette starts on its first.
#define FIRST_CHOICE "Key"

typedef struct Place {
    const AzObjectType *type; ///< NULL for a pillar.
} Place;

static void init(void *state)
{
    Place *self = state;
    self->type = az_type(0);
    for (int i = 0; i < az_type_count(); i++) {
        if (strcmp(az_type(i)->name, FIRST_CHOICE) == 0) {
            self->type = az_type(i);
        }
    }
}

static void press(void *state, AzWorkspace *workspace)
{
    const Place *self = state;
    if (az_cursor_is_on_floor(&workspace->cursor)) {
        AzPose pose = az_workspace_snap_cursor(workspace, false).pose;
        AzEdit edit;
        az_open_map_begin(&workspace->map, &edit);
        az_edit_place(&edit, self->type, &pose);
        az_workspace_apply_and_select(workspace, &edit);
    }
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Place *self = state;
    if (preview->hovers) {
        AzPose pose = az_workspace_snap_cursor(workspace, false).pose;
        if (self->type) {
            pose.size = 1; // A new object has its full size, whatever the camera's is.
            az_gui_arc(&workspace->viewport.highlights, az_workspace_world(workspace), pose,
                       self->type->radius, (AzRange){0, 360},
                       az_highlight_style(workspace, AZ_HOVERED));
        }
        az_tool_preview_place(workspace, preview, pose);
    }
    az_highlight_selection(workspace);
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    Place *self = state;
    for (int i = 0; i < az_type_count(); i++) {
        if (az_panel_button(panel, az_type(i)->name, NULL, self->type == az_type(i))) {
            self->type = az_type(i);
        }
    }
    if (az_panel_button(panel, az_word(workspace->ui->words, "item", "pillars"), NULL,
                        !self->type)) {
        self->type = NULL;
    }
    return (AzPanelResult){0};
}

const AzTool az_place_tool = {
    .name = "place",
    .state_size = sizeof(Place),
    .init = init,
    .press = press,
    .preview = show_preview,
    .panel = show_panel,
};
