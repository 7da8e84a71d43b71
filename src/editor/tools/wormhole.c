// Cuts two holes and sews them together, or cuts one to be sewn later.
#include "editor/tools/registry.h"
#include "map/edit/cuts.h"

#define USUAL_RADIUS 0.6
#define RADIUS_STEP 0.1
#define LARGEST_RADIUS 10

typedef struct Wormhole {
    bool is_single;
    double radius;
    bool has_first;
    AzPose first;
} Wormhole;

static void init(void *state)
{
    Wormhole *self = state;
    self->radius = USUAL_RADIUS;
}

static int count_clicks(const void *state)
{
    const Wormhole *self = state;
    return self->has_first ? 1 : 0;
}

static void drop_clicks(void *state)
{
    Wormhole *self = state;
    self->has_first = false;
}

// If the second hole is refused, the first waits for another try.
static void press(void *state, AzWorkspace *workspace)
{
    Wormhole *self = state;
    if (!az_cursor_is_on_floor(&workspace->cursor)) {
        return;
    }
    AzPose pose = az_workspace_snap_cursor(workspace, false).pose;
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    if (self->has_first) {
        az_edit_add_wormhole(&edit, (AzPose[]){self->first, pose}, self->radius);
    } else {
        az_edit_add_hole(&edit, &pose, self->radius);
    }
    if (self->has_first || self->is_single) {
        az_workspace_apply_and_select(workspace, &edit);
    } else {
        self->has_first = az_workspace_try(workspace, &edit);
        self->first = pose;
    }
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Wormhole *self = state;
    if (preview->hovers) {
        AzPose pose = az_workspace_snap_cursor(workspace, false).pose;
        az_highlight_circle(workspace, pose, self->radius, AZ_HOVERED);
        az_tool_preview_place(workspace, preview, pose);
    }
    if (self->has_first) {
        az_highlight_circle(workspace, self->first, self->radius, AZ_CHOSEN);
    } else {
        az_highlight_selection(workspace);
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    (void)workspace;
    Wormhole *self = state;
    self->is_single = az_option_either(panel, "pair", "hole", self->is_single);
    self->has_first &= !self->is_single;
    self->radius = az_option_steps(panel, "radius", self->radius, RADIUS_STEP,
                                   (AzRange){RADIUS_STEP, LARGEST_RADIUS});
    return (AzPanelResult){0};
}

const AzTool az_wormhole_tool = {
    .name = "wormhole",
    .key = SDL_SCANCODE_H,
    .state_size = sizeof(Wormhole),
    .init = init,
    .press = press,
    .count_clicks = count_clicks,
    .drop_clicks = drop_clicks,
    .preview = show_preview,
    .panel = show_panel,
};
