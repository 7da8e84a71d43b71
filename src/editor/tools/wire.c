// Wires an object to what it works.
#include "editor/tools/registry.h"
#include "map/edit/paint.h"
#include "map/edit/wires.h"
#include "world/tiles.h"

typedef struct Wire {
    AzWireStyle style;
    AzItem input; ///< The object that was clicked first. Until then it is the map.
    int tile;     ///< If that is a plate in a board's rows, its tile. Otherwise AZ_NONE.
} Wire;

static bool has_input(const Wire *self)
{
    return self->input.kind == AZ_ITEM_OBJECT;
}

static int count_clicks(const void *state)
{
    return has_input(state) ? 1 : 0;
}

static void drop_clicks(void *state)
{
    Wire *self = state;
    self->input = (AzItem){0};
}

// Its input is then the item that the plate will be once it is listed.
static bool hold_painted_plate(Wire *self, const AzWorkspace *workspace, int tile)
{
    AzEdit trial;
    az_open_map_begin_edit(&workspace->map, &trial);
    if (az_edit_list_plate(&trial, tile)) {
        *self = (Wire){self->style, trial.made, tile};
    }
    az_edit_close(&trial);
    return has_input(self);
}

// A first click on anything but an object goes on to the edit, which says what is wrong with it.
static void press(void *state, AzWorkspace *workspace)
{
    Wire *self = state;
    AzItem item = az_workspace_pick(workspace);
    if (!has_input(self) && item.kind == AZ_ITEM_OBJECT) {
        *self = (Wire){self->style, item, AZ_NONE};
        return;
    }
    int tile = az_tile_at(az_workspace_world(workspace), &workspace->cursor.pose);
    if (!has_input(self) && tile != AZ_NONE && hold_painted_plate(self, workspace, tile)) {
        return;
    }
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    if (has_input(self) && self->tile != AZ_NONE) {
        az_edit_list_plate(&edit, self->tile);
    }
    az_edit_wire(&edit, self->input, item, self->style);
    edit.made = item;
    az_workspace_apply_and_select(workspace, &edit);
    drop_clicks(self);
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Wire *self = state;
    if (preview->hovers) {
        az_highlight_hovered(workspace);
    }
    if (has_input(self) && self->tile != AZ_NONE) {
        az_highlight_tile(workspace, self->tile, AZ_CHOSEN);
    } else if (has_input(self)) {
        az_highlight_item(workspace, self->input, AZ_CHOSEN);
    } else {
        az_highlight_selection(workspace);
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    (void)workspace;
    Wire *self = state;
    self->style.negated = az_option_either(panel, "whileOn", "whileOff", self->style.negated);
    self->style.any = az_option_either(panel, "needed", "enough", self->style.any);
    return (AzPanelResult){0};
}

const AzTool az_wire_tool = {
    .name = "wire",
    .state_size = sizeof(Wire),
    .press = press,
    .count_clicks = count_clicks,
    .drop_clicks = drop_clicks,
    .preview = show_preview,
    .panel = show_panel,
};
