// Sews two edges together, or takes a seam out.
#include "editor/tools/registry.h"
#include "map/edit/seams.h"

typedef enum Mode {
    PLAIN,
    MIRRORED,
    UNSEW
} Mode;

/// How much of the two edges is sewn.
typedef enum Extent {
    SHORTER,
    DOORWAY,
    WHOLE
} Extent;

typedef struct Sew {
    Mode mode;
    Extent extent;
    double width;
    bool has_first;
    AzBorder first;
} Sew;

static void init(void *state)
{
    Sew *self = state;
    self->width = AZ_USUAL_DOORWAY;
}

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

static void press(void *state, AzWorkspace *workspace)
{
    Sew *self = state;
    AzBorder edge = az_tool_hovered_edge(workspace);
    if (self->mode != UNSEW && !self->has_first) {
        self->first = edge;
        self->has_first = true;
        return;
    }
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    if (self->mode == UNSEW) {
        az_edit_unjoin(&edit, edge);
        edit.made = (AzItem){0};
    } else {
        az_edit_join(&edit, self->first, edge,
                     (AzSeamStyle){.mirror = self->mode == MIRRORED,
                                   .resizes = self->extent == WHOLE,
                                   .width = self->extent == DOORWAY ? self->width : 0});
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
    AzBorder hovered = az_tool_hovered_edge(workspace);
    double width = self->mode != UNSEW && self->extent == DOORWAY ? self->width : 0;
    if (self->has_first && preview->hovers && self->extent == SHORTER) {
        const AzLevel *level = az_workspace_level(workspace);
        width =
            az_min(az_border_run_length(level, self->first), az_border_run_length(level, hovered));
    }
    if (preview->hovers) {
        az_highlight_edge(workspace, hovered, width, AZ_HOVERED);
    }
    if (self->has_first) {
        az_highlight_edge(workspace, self->first, width, AZ_CHOSEN);
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    static const char *const modes[] = {
        [PLAIN] = "plain", [MIRRORED] = "mirrored", [UNSEW] = "unsew"};
    static const char *const extents[] = {
        [SHORTER] = "shorter", [DOORWAY] = "doorway", [WHOLE] = "whole"};
    (void)workspace;
    Sew *self = state;
    self->mode = (Mode)az_option_choices(panel, modes, AZ_COUNT(modes), (int)self->mode);
    if (self->mode == UNSEW) {
        drop_clicks(self);
        return (AzPanelResult){0};
    }
    self->extent = (Extent)az_option_choices(panel, extents, AZ_COUNT(extents), (int)self->extent);
    if (self->extent == DOORWAY) {
        self->width = az_option_doorway(panel, self->width);
    }
    return (AzPanelResult){0};
}

const AzTool az_sew_tool = {
    .name = "sew",
    .state_size = sizeof(Sew),
    .labels_patches = true,
    .init = init,
    .press = press,
    .count_clicks = count_clicks,
    .drop_clicks = drop_clicks,
    .advice = advice,
    .preview = show_preview,
    .panel = show_panel,
};
