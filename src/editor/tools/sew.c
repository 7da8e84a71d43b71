// Sews two edges together, or takes a seam out.
#include "editor/tools/registry.h"
#include "map/edit/seams.h"

typedef enum Mode {
    PLAIN,
    MIRRORED,
    UNSEW
} Mode;

typedef struct Sew {
    Mode mode;
    bool has_first;
    AzBorder first;
} Sew;

static int count_clicks(const void *state)
{
    const Sew *self = state;
    return self->has_first ? 1 : 0;
}

static void drop_clicks(void *state)
{
    Sew *self = state;
    self->has_first = false;
}

static AzBorder hovered_edge(const AzWorkspace *workspace)
{
    return az_border_nearest(az_workspace_world(workspace), &workspace->cursor.pose);
}

static void press(void *state, AzWorkspace *workspace)
{
    Sew *self = state;
    AzBorder edge = hovered_edge(workspace);
    if (self->mode != UNSEW && !self->has_first) {
        self->first = edge;
        self->has_first = true;
        return;
    }
    AzEdit edit;
    az_open_map_begin(&workspace->map, &edit);
    if (self->mode == UNSEW) {
        az_edit_unjoin(&edit, edge);
        edit.made = (AzItem){0};
    } else {
        az_edit_join(&edit, self->first, edge, self->mode == MIRRORED);
    }
    az_workspace_apply_and_select(workspace, &edit);
    drop_clicks(self);
}

static const char *advice(const void *state)
{
    const Sew *self = state;
    return self->mode == UNSEW ? "unsew" : NULL;
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Sew *self = state;
    if (preview->hovers) {
        az_highlight_edge(workspace, hovered_edge(workspace), AZ_HOVERED);
    }
    if (self->has_first) {
        az_highlight_edge(workspace, self->first, AZ_CHOSEN);
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    static const char *const modes[] = {
        [PLAIN] = "plain", [MIRRORED] = "mirrored", [UNSEW] = "unsew"};
    (void)workspace;
    Sew *self = state;
    self->mode = (Mode)az_tool_offer_choices(panel, modes, AZ_COUNT(modes), (int)self->mode);
    if (self->mode == UNSEW) {
        drop_clicks(self);
    }
    return (AzPanelResult){0};
}

const AzTool az_sew_tool = {
    .name = "sew",
    .state_size = sizeof(Sew),
    .labels_patches = true,
    .press = press,
    .count_clicks = count_clicks,
    .drop_clicks = drop_clicks,
    .advice = advice,
    .preview = show_preview,
    .panel = show_panel,
};
