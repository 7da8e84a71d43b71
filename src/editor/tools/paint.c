// Paints walls, blocks and plates onto tiles, and changes the size of the board that was last
// painted, or else that the camera is on.
#include "map/edit/paint.h"
#include "editor/tools/registry.h"
#include "map/build/edge.h"
#include "map/edit/board_size.h"
#include "map/edit/board_text.h"
#include "world/tiles.h"

#define COLUMNS 3
#define ROWS_HIGH 3

/// A quick stroke is followed in steps of this many pixels, so that it misses no tile.
#define STROKE_STEP 4

typedef struct Paint {
    AzBrush brush;
    bool has_stroke; ///< The button is held, and has painted a tile.
    int last_tile;
    AzVec2 last_pointer;
    char *pictures[AZ_BRUSH_KINDS]; ///< Each brush's object, as the options now are.
} Paint;

static void free_pictures(void *state)
{
    Paint *self = state;
    for (int i = 0; i < AZ_BRUSH_KINDS; i++) {
        free(self->pictures[i]);
    }
}

static void make_pictures(Paint *self)
{
    free_pictures(self);
    AzBrush brush = self->brush;
    for (brush.kind = 0; brush.kind < AZ_BRUSH_KINDS; brush.kind++) {
        self->pictures[brush.kind] = az_brush_picture_json(brush);
    }
}

static void init(void *state)
{
    Paint *self = state;
    self->brush.kind = AZ_BRUSH_WALL;
    make_pictures(self);
}

static int tile_at(const AzWorkspace *workspace, AzVec2 pointer)
{
    AzCursor cursor = az_workspace_cursor_at(workspace, pointer, AZ_BLOCKS_SIGHT);
    return cursor.in_disc && cursor.beyond == 0
               ? az_tile_at(az_workspace_world(workspace), &cursor.pose)
               : AZ_NONE;
}

// A stroke goes on with the piece that it starts on, or else makes a new one.
static void paint_tile(Paint *self, AzWorkspace *workspace, int tile)
{
    if (tile == AZ_NONE || (self->has_stroke && tile == self->last_tile)) {
        return;
    }
    AzEdit edit;
    az_open_map_begin_next_edit(&workspace->map, &edit);
    if (!self->has_stroke && self->brush.kind == AZ_BRUSH_PIECE) {
        self->brush.piece = az_edit_piece_number(&edit, tile);
    }
    az_edit_paint(&edit, tile, self->brush);
    az_workspace_apply(workspace, &edit);
    self->has_stroke = true;
    self->last_tile = tile;
}

static void press(void *state, AzWorkspace *workspace)
{
    Paint *self = state;
    self->has_stroke = false;
    self->last_pointer = workspace->ui->pointer;
    az_open_map_begin_group(&workspace->map);
    paint_tile(self, workspace, tile_at(workspace, self->last_pointer));
    if (!self->has_stroke) {
        az_status_warn(&workspace->status, "noTile", "");
        return;
    }
    const AzLevel *level = az_workspace_level(workspace);
    az_selection_set(&workspace->selection, &workspace->map,
                     az_item_of_patch(level, az_tile_patch(&level->world, self->last_tile)));
}

static void drag(void *state, AzWorkspace *workspace)
{
    Paint *self = state;
    AzVec2 way = az_subtract2(workspace->ui->pointer, self->last_pointer);
    int steps = self->brush.kind == AZ_BRUSH_PLAYER ? 1 : (int)(az_length2(way) / STROKE_STEP) + 1;
    AzInts tiles = {0}; // All are found first, since an edit leaves the atlas out of date.
    for (int i = 1; i <= steps; i++) {
        AZ_PUSH(tiles,
                tile_at(workspace, az_add2(self->last_pointer, az_scale2(way, (double)i / steps))));
    }
    AZ_EACH (const int, tile, tiles) {
        paint_tile(self, workspace, *tile);
    }
    AZ_RELEASE(tiles);
    self->last_pointer = workspace->ui->pointer;
}

static void release(void *state, AzWorkspace *workspace)
{
    (void)state;
    az_open_map_end_group(&workspace->map);
}

static void show_preview(const void *state, AzWorkspace *workspace, AzPreview *preview)
{
    (void)state;
    int tile = preview->hovers ? tile_at(workspace, workspace->ui->pointer) : AZ_NONE;
    if (tile != AZ_NONE) {
        az_highlight_tile(workspace, tile, AZ_HOVERED);
    }
}

static void draw_brushes(Paint *self, AzWorkspace *workspace, AzPanel *panel)
{
    static const char *const names[AZ_BRUSH_KINDS] = {
        [AZ_BRUSH_FLOOR] = "floor", [AZ_BRUSH_WALL] = "wall",   [AZ_BRUSH_BLOCK] = "block",
        [AZ_BRUSH_PIECE] = "piece", [AZ_BRUSH_PLATE] = "plate", [AZ_BRUSH_PLAYER] = "player"};
    AzGrid grid = {.panel = panel, .columns = COLUMNS, .rows_high = ROWS_HIGH};
    for (AzBrushKind kind = 0; kind < AZ_BRUSH_KINDS; kind++) {
        AzGridCell cell = az_grid_add(&grid, az_word(panel->ui->words, "brush", names[kind]),
                                      self->brush.kind == kind);
        az_swatch_tile(&workspace->swatches, self->pictures[kind], cell.picture);
        if (cell.clicked) {
            self->brush.kind = kind;
        }
    }
}

static void draw_arrow_and_hand(Paint *self, AzPanel *panel)
{
    static const char *const arrows[] = {"any", "east", "north", "west", "south"};
    static const char *const hands[] = {"mirrored", "any", "plain"};
    AzBrush *brush = &self->brush;
    int old_arrow = brush->is_aimed ? brush->degrees / 90 + 1 : 0;
    int arrow = az_option_cycle(panel, "arrow", arrows, AZ_COUNT(arrows), old_arrow);
    int hand = az_option_cycle(panel, "hand", hands, AZ_COUNT(hands), brush->hand + 1) - 1;
    if (arrow != old_arrow || hand != brush->hand) {
        brush->is_aimed = arrow > 0;
        brush->degrees = 90 * (arrow - 1);
        brush->hand = hand;
        make_pictures(self);
    }
    az_panel_gap(panel);
}

// The board's origin moves, and the camera stays over its tile.
static void resize(AzWorkspace *workspace, AzItem board, int side, bool grows)
{
    AzPose eye = workspace->map.eye;
    AzVec2 shift;
    AzEdit edit;
    az_open_map_begin_edit(&workspace->map, &edit);
    az_edit_resize_board(&edit, board, side, grows, &shift);
    if (az_item_is(board, az_item_of_patch(edit.level, eye.patch))) {
        workspace->map.eye.frame.p = az_add(eye.frame.p, (AzVec3){shift.x, shift.y, 0});
    }
    if (!az_workspace_apply(workspace, &edit)) {
        workspace->map.eye = eye;
    }
}

static void draw_size(AzWorkspace *workspace, AzPanel *panel, AzItem board)
{
    static const char *const names[] = {[AZ_SOUTH] = "southRows",
                                        [AZ_EAST] = "eastColumns",
                                        [AZ_NORTH] = "northRows",
                                        [AZ_WEST] = "westColumns"};
    static const int order[] = {AZ_NORTH, AZ_SOUTH, AZ_WEST, AZ_EAST};
    AzBoardSize size = az_board_size(az_item_value(&workspace->map.document, board));
    for (int i = 0; i < AZ_COUNT(order); i++) {
        int steps = az_option_number(panel, names[order[i]], i < 2 ? size.rows : size.columns);
        if (steps != 0) {
            resize(workspace, board, order[i], steps > 0);
        }
    }
}

static AzPanelResult show_panel(void *state, AzWorkspace *workspace, AzPanel *panel)
{
    Paint *self = state;
    draw_brushes(self, workspace, panel);
    draw_arrow_and_hand(self, panel);
    az_tool_new_floor_button(workspace, panel, AZ_NEW_BOARD);
    az_panel_gap(panel);
    const AzDocument *document = &workspace->map.document;
    AzItem floor = workspace->selection.item;
    if (!az_is_board(az_item_value(document, floor))) {
        floor = az_item_of_patch(az_workspace_level(workspace), workspace->map.eye.patch);
    }
    if (az_is_board(az_item_value(document, floor))) {
        draw_size(workspace, panel, floor);
    }
    return (AzPanelResult){0};
}

const AzTool az_paint_tool = {
    .name = "paint",
    .state_size = sizeof(Paint),
    .init = init,
    .close = free_pictures,
    .press = press,
    .drag = drag,
    .release = release,
    .preview = show_preview,
    .panel = show_panel,
};
