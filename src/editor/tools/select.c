// Selects items, and drags them or their handles. The panel has the selection's fields, and the
// commands that suit it.
#include "document/number.h"
#include "editor/field_panel.h"
#include "editor/handle_drag.h"
#include "editor/item_drag.h"
#include "editor/tools/registry.h"
#include "map/edit/paint.h"
#include "objects/registry.h"
#include "world/tiles.h"

#define BOX_OPACITY 0.3

/// What the button holds.
typedef enum Grip {
    NOTHING,
    ITEMS,
    HANDLE,
    TILE, ///< What a board's rows put on a tile.
    BOX,
} Grip;

typedef struct Select {
    Grip grip;
    AzVec2 pressed_at;
    bool has_moved;
    AzItemDrag items;
    AzHandleDrag handle;
    int tile;
    AzFieldPanel fields;
} Select;

static int tile_at_cursor(const AzWorkspace *workspace)
{
    return az_cursor_is_on_floor(&workspace->cursor)
               ? az_tile_at(az_workspace_world(workspace), &workspace->cursor.pose)
               : AZ_NONE;
}

static Grip grip_floor(Select *self, AzWorkspace *workspace, AzItem item)
{
    if (workspace->shift_held) {
        return BOX;
    }
    az_selection_set(&workspace->selection, &workspace->map, item);
    self->tile = tile_at_cursor(workspace);
    return self->tile != AZ_NONE && az_is_painted(&workspace->map.document,
                                                  az_workspace_level(workspace), self->tile)
               ? TILE
               : BOX;
}

static Grip grip_item(Select *self, AzWorkspace *workspace, AzItem item)
{
    AzSelection *selection = &workspace->selection;
    if (workspace->shift_held) {
        az_selection_toggle(selection, &workspace->map, item);
        return NOTHING;
    }
    if (az_selection_has(selection, item)) {
        az_selection_make_first(selection, &workspace->map, item);
    } else {
        az_selection_set(selection, &workspace->map, item);
    }
    if (selection->items.count == 1 && az_handle_drag_begin_centre(&self->handle, workspace)) {
        return HANDLE;
    }
    az_item_drag_begin(&self->items, workspace);
    return ITEMS;
}

static void press(void *state, AzWorkspace *workspace)
{
    Select *self = state;
    az_field_panel_close_picker(&self->fields);
    self->pressed_at = workspace->ui->pointer;
    self->has_moved = false;
    AzItem item = az_workspace_pick(workspace);
    if (az_handle_drag_begin(&self->handle, workspace)) {
        self->grip = HANDLE;
    } else if (item.kind == AZ_ITEM_MAP || az_item_is_floor(item)) {
        self->grip = grip_floor(self, workspace, item);
    } else {
        self->grip = grip_item(self, workspace, item);
    }
}

static void drag_tile(const Select *self, AzWorkspace *workspace)
{
    int tile = tile_at_cursor(workspace);
    if (tile != AZ_NONE) {
        AzEdit edit;
        az_open_map_begin_edit(&workspace->map, &edit);
        az_edit_move_painted(&edit, self->tile, tile);
        az_workspace_apply(workspace, &edit);
    }
}

static void drag(void *state, AzWorkspace *workspace)
{
    Select *self = state;
    self->has_moved |= az_workspace_is_drag(workspace, self->pressed_at);
    if (!self->has_moved || self->grip == NOTHING || self->grip == BOX) {
        return;
    }
    if (!workspace->map.before_group) {
        az_open_map_begin_group(&workspace->map);
    }
    az_workspace_refresh(workspace);
    if (self->grip == ITEMS) {
        az_item_drag_update(&self->items, workspace);
    } else if (self->grip == HANDLE) {
        az_handle_drag_update(&self->handle, workspace);
    } else {
        drag_tile(self, workspace);
    }
}

static AzRect box_of(const Select *self, const AzWorkspace *workspace)
{
    AzVec2 a = self->pressed_at;
    AzVec2 b = workspace->ui->pointer;
    return (AzRect){az_min(a.x, b.x), az_min(a.y, b.y), fabs(a.x - b.x), fabs(a.y - b.y)};
}

static void release(void *state, AzWorkspace *workspace)
{
    Select *self = state;
    AzSelection *selection = &workspace->selection;
    az_open_map_end_group(&workspace->map);
    az_item_drag_end(&self->items);
    if (self->grip == BOX && self->has_moved) {
        az_workspace_select_box(workspace, box_of(self, workspace));
    } else if (self->grip == BOX && workspace->shift_held && az_item_is_floor(selection->item)) {
        az_selection_toggle(selection, &workspace->map, az_workspace_pick(workspace));
    } else if (self->grip == ITEMS && !self->has_moved) {
        az_selection_set(selection, &workspace->map, selection->item);
    }
    self->grip = NOTHING;
}

// An open picker counts as a click, so that Escape closes it.
static int count_clicks(const void *state)
{
    const Select *self = state;
    return az_field_panel_is_picking(&self->fields) ? 1 : 0;
}

static void close_picker(void *state)
{
    Select *self = state;
    az_field_panel_close_picker(&self->fields);
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    const Select *self = state;
    if (preview->hovers && self->grip == NOTHING) {
        az_highlight_hovered(workspace);
    }
    az_highlight_selection(workspace);
    az_draw_handles(workspace);
    if (self->grip == BOX && self->has_moved) {
        az_canvas_box(workspace->ui->canvas, box_of(self, workspace), 0,
                      az_color_faded(AZ_GOLD, BOX_OPACITY));
    }
}

static AzPhrase heading(const AzWorkspace *workspace)
{
    const AzSelection *selection = &workspace->selection;
    const AzWords *words = workspace->ui->words;
    if (selection->items.count > 1) {
        return az_phrase(az_word(words, "item", "several"),
                         az_count_text(selection->items.count).text);
    }
    if (selection->item.kind == AZ_ITEM_OBJECT) {
        const AzObject *object =
            &az_workspace_level(workspace)->objects.items[selection->item.index];
        return az_phrase("{}", az_type(object->type)->name);
    }
    return az_phrase("{}", az_word(words, "item", az_item_list_key(selection->item.kind)));
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    Select *self = state;
    return az_field_panel_draw(&self->fields, workspace, panel);
}

const AzTool az_select_tool = {
    .name = "select",
    .state_size = sizeof(Select),
    .works_outside_disc = true,
    .close = close_picker,
    .press = press,
    .drag = drag,
    .release = release,
    .count_clicks = count_clicks,
    .drop_clicks = close_picker,
    .preview = show_preview,
    .heading = heading,
    .panel = show_panel,
};
