// Grows a regular patch of any curvature from an edge.
#include "document/number.h"
#include "editor/tools/registry.h"
#include "map/edit/seams.h"

#define CURVATURE_STEP 0.05
#define USUAL_CURVATURE_STEPS 4
#define MOST_CURVATURE_STEPS 100
#define MOST_SIDES 24

typedef struct Grow {
    int sides;
    int curvature_steps;
    bool by_doorway;
    double width;
} Grow;

static void init(void *state)
{
    Grow *self = state;
    *self =
        (Grow){.sides = 4, .curvature_steps = -USUAL_CURVATURE_STEPS, .width = AZ_USUAL_DOORWAY};
}

static double curvature(const Grow *self)
{
    return az_round(self->curvature_steps * CURVATURE_STEP, 2);
}

static double sewn_width(const Grow *self)
{
    return self->by_doorway ? self->width : 0;
}

static void press(void *state, AzWorkspace *workspace)
{
    const Grow *self = state;
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    az_edit_grow(&edit, az_tool_hovered_edge(workspace), self->sides, curvature(self),
                 sewn_width(self));
    az_workspace_apply_and_select(workspace, &edit);
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    if (preview->hovers) {
        az_highlight_edge(workspace, az_tool_hovered_edge(workspace), sewn_width(state),
                          AZ_HOVERED);
    }
}

// Choosing a shape sets the curvature's sign, and keeps its size.
static void draw_shapes(Grow *self, AzPanel *panel)
{
    static const char *const shapes[] = {"saddle", "flat", "dome"};
    int sign = SDL_clamp(self->curvature_steps, -1, 1);
    int size = sign != 0 ? abs(self->curvature_steps) : USUAL_CURVATURE_STEPS;
    sign = az_option_choices(panel, shapes, AZ_COUNT(shapes), sign + 1) - 1;
    self->curvature_steps = sign * size;
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    (void)workspace;
    Grow *self = state;
    draw_shapes(self, panel);
    int steps = self->curvature_steps + az_option_number(panel, "curvature", curvature(self));
    self->curvature_steps = SDL_clamp(steps, -MOST_CURVATURE_STEPS, MOST_CURVATURE_STEPS);
    int sides = self->sides + az_option_number(panel, "sides", self->sides);
    self->sides = SDL_clamp(sides, 3, MOST_SIDES);
    az_panel_gap(panel);
    self->by_doorway = az_option_either(panel, "wholeEdge", "doorway", self->by_doorway);
    if (self->by_doorway) {
        self->width = az_option_doorway(panel, self->width);
    }
    return (AzPanelResult){0};
}

const AzTool az_grow_tool = {
    .name = "grow",
    .state_size = sizeof(Grow),
    .labels_patches = true,
    .init = init,
    .press = press,
    .preview = show_preview,
    .panel = show_panel,
};
