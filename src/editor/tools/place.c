// Puts an object or a pillar on the floor. The panel is a palette of them all.
#include "map/edit/place.h"
#include "editor/tools/registry.h"
#include "map/edit/presets.h"

/// If no preset has this name, the palette starts on its first.
#define FIRST_CHOICE "Key"

#define COLUMNS 5
#define ROWS_HIGH 3

typedef struct Place {
    AzPreset preset; ///< Zeroed for a pillar.
} Place;

static void init(void *state)
{
    Place *self = state;
    self->preset = az_preset(0);
    for (int i = 0; i < az_preset_count(); i++) {
        if (strcmp(az_preset(i).name, FIRST_CHOICE) == 0) {
            self->preset = az_preset(i);
        }
    }
}

static void press(void *state, AzWorkspace *workspace)
{
    const Place *self = state;
    if (az_cursor_is_on_floor(&workspace->cursor)) {
        AzPose pose = az_workspace_snap_cursor(workspace, false).pose;
        AzEdit edit;
        az_open_map_begin_edit(&workspace->map, &edit);
        if (self->preset.type) {
            az_edit_place_preset(&edit, self->preset, &pose);
        } else {
            az_edit_place(&edit, NULL, &pose);
        }
        az_workspace_apply_and_select(workspace, &edit);
    }
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Place *self = state;
    const AzObjectType *type = self->preset.type;
    if (preview->hovers) {
        const AzWorld *world = az_workspace_world(workspace);
        AzPose pose = az_workspace_snap_cursor(workspace, false).pose;
        pose = az_resting_pose(world, type, &pose);
        if (type) {
            az_highlight_circle(workspace, pose, type->radius, AZ_HOVERED);
        }
        az_tool_preview_place(workspace, preview, pose);
    }
    az_highlight_selection(workspace);
}

static void draw_preset(Place *self, AzWorkspace *workspace, AzGrid *grid, AzPreset preset,
                        const char *label)
{
    AzGridCell cell = az_grid_add(grid, label, self->preset.name == preset.name);
    az_swatch_object(&workspace->swatches, preset.type, preset.keys, cell.picture);
    if (cell.clicked) {
        self->preset = preset;
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    Place *self = state;
    AzGrid grid = {.panel = panel, .columns = COLUMNS, .rows_high = ROWS_HIGH};
    for (int i = 0; i < az_preset_count(); i++) {
        draw_preset(self, workspace, &grid, az_preset(i), az_preset(i).name);
    }
    draw_preset(self, workspace, &grid, (AzPreset){0},
                az_word(workspace->ui->words, "item", "pillars"));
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
