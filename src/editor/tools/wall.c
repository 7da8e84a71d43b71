// Draws a straight wall from end to end, or a ring from its centre to its rim.
#include "editor/tools/line_start.h"
#include "editor/tools/registry.h"
#include "map/edit/place.h"

typedef struct Wall {
    AzLineKind kind;
    bool ring;
    bool started;
    AzLineStart start;
} Wall;

static int count_clicks(const void *state)
{
    const Wall *self = state;
    return self->started ? 1 : 0;
}

static void drop_clicks(void *state)
{
    Wall *self = state;
    self->started = false;
}

static void press(void *state, AzWorkspace *workspace)
{
    Wall *self = state;
    if (!self->started) {
        self->start = az_line_start_at_cursor(workspace);
        self->started = true;
        return;
    }
    AzCourse course = az_line_start_course(&self->start, workspace);
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    az_edit_draw(&edit, self->kind, &course, self->ring);
    az_workspace_apply_and_select(workspace, &edit);
    drop_clicks(self);
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Wall *self = state;
    if (preview->hovers && self->started) {
        AzCourse course = az_line_start_course(&self->start, workspace);
        az_line_start_preview(&self->start, workspace, preview, &course, self->ring);
    } else if (preview->hovers) {
        az_tool_preview_place(workspace, preview, az_workspace_snap_cursor(workspace, true).pose);
    }
    az_highlight_selection(workspace);
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    static const char *const kinds[AZ_DRAW_KINDS] = {
        [AZ_DRAW_STONE] = "stone", [AZ_DRAW_GLASS] = "glass", [AZ_DRAW_SIEVE] = "sieve",
        [AZ_DRAW_PAINT] = "paint", [AZ_DRAW_DOOR] = "door",
    };
    (void)workspace;
    Wall *self = state;
    self->kind = (AzLineKind)az_option_choices(panel, kinds, AZ_DRAW_KINDS, (int)self->kind);
    self->ring = az_option_either(panel, "straight", "ring", self->ring);
    return (AzPanelResult){0};
}

const AzTool az_wall_tool = {
    .name = "wall",
    .state_size = sizeof(Wall),
    .press = press,
    .count_clicks = count_clicks,
    .drop_clicks = drop_clicks,
    .preview = show_preview,
    .panel = show_panel,
};
