// Bends the floor at one place, with a lens or a cone point.
#include "editor/tools/registry.h"
#include "map/edit/cuts.h"

#define RADIUS_STEP 0.1
#define LARGEST_RADIUS 10
#define STRENGTH_STEP 0.1
#define DEGREES_STEP 30

typedef enum Shape {
    BUMP,
    DIMPLE,
    CONE
} Shape;

typedef struct Lens {
    Shape shape;
    double radius, strength, degrees;
} Lens;

static void init(void *state)
{
    Lens *self = state;
    *self = (Lens){.radius = 0.8, .strength = 0.5, .degrees = 270};
}

static void press(void *state, AzWorkspace *workspace)
{
    const Lens *self = state;
    if (!az_cursor_is_on_floor(&workspace->cursor)) {
        return;
    }
    AzPose pose = az_workspace_snap_cursor(workspace, false).pose;
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    if (self->shape == CONE) {
        az_edit_add_cone(&edit, &pose, self->degrees);
    } else {
        // A dimple bends rays less than a bump of the same curvature, so it gets more.
        az_edit_add_lens(&edit, &pose, self->radius,
                         (self->shape == BUMP ? 1 : -4) * self->strength);
    }
    az_workspace_apply_and_select(workspace, &edit);
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Lens *self = state;
    if (preview->hovers) {
        AzPose pose = az_workspace_snap_cursor(workspace, false).pose;
        az_highlight_circle(workspace, pose, self->shape == CONE ? AZ_DEFAULT_PILLAR : self->radius,
                            AZ_HOVERED);
        az_tool_preview_place(workspace, preview, pose);
    }
    az_highlight_selection(workspace);
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    static const char *const shapes[] = {[BUMP] = "bump", [DIMPLE] = "dimple", [CONE] = "cone"};
    (void)workspace;
    Lens *self = state;
    self->shape = (Shape)az_option_choices(panel, shapes, AZ_COUNT(shapes), (int)self->shape);
    if (self->shape == CONE) {
        self->degrees = az_option_steps(panel, "angle", self->degrees, DEGREES_STEP,
                                        (AzRange){DEGREES_STEP, 720 - DEGREES_STEP});
    } else {
        self->radius = az_option_steps(panel, "radius", self->radius, RADIUS_STEP,
                                       (AzRange){RADIUS_STEP, LARGEST_RADIUS});
        self->strength = az_option_steps(panel, "strength", self->strength, STRENGTH_STEP,
                                         (AzRange){STRENGTH_STEP, 1});
    }
    return (AzPanelResult){0};
}

const AzTool az_lens_tool = {
    .name = "lens",
    .state_size = sizeof(Lens),
    .init = init,
    .press = press,
    .preview = show_preview,
    .panel = show_panel,
};
