#include "app/picture_grid.h"

#include "ui/text_box.h"

/// In the interface's units.
#define CAPTION 36
#define ARROW_HEIGHT 24
#define SMALLEST_PICTURE 104
#define LARGEST_PICTURE 300
#define NARROWEST_CELL 136
#define TAG_TEXT 13
#define TAG_HEIGHT 21

#define NARROWEST_FINGER_CELL 112
#define FINGER_CAPTION 44

#define MOST_COLUMNS 5
#define MOST_SHOWN 20

/// The ring of an optional level is this many dashes.
#define DASHES 18

typedef struct Layout {
    AzRect area;
    int columns, rows; ///< That show at once.
    double side;       ///< Of a cell's square part.
} Layout;

// The largest pictures that show all the items, or else as many as can be made out.
static Layout fit_layout(const AzUi *ui, AzRect area, int count)
{
    Layout best = {.area = area, .columns = 1, .rows = 1, .side = 1};
    int most_columns = (int)az_clamp(area.width / (NARROWEST_CELL * ui->scale), 1, MOST_COLUMNS);
    for (int wanted = (int)az_clamp(count, 3, MOST_SHOWN);
         wanted > 0 && best.side < SMALLEST_PICTURE * ui->scale; wanted--) {
        for (int columns = 1; columns <= most_columns; columns++) {
            int rows = (wanted + columns - 1) / columns;
            double side =
                az_min(az_min(area.width / columns, area.height / rows - CAPTION * ui->scale),
                       LARGEST_PICTURE * ui->scale);
            if (floor(side) > best.side) {
                best =
                    (Layout){.area = area, .columns = columns, .rows = rows, .side = floor(side)};
            }
        }
    }
    return best;
}

static AzRect cell_rect(const AzUi *ui, const Layout *layout, int place)
{
    int row = place / layout->columns;
    AzVec2 size = {layout->area.width / layout->columns, layout->side + CAPTION * ui->scale};
    double spare = layout->area.height - layout->rows * size.y;
    return (AzRect){layout->area.x + place % layout->columns * size.x,
                    layout->area.y + spare / 2 + row * size.y, size.x, size.y};
}

static void follow_keys(AzUi *ui, AzPictureGrid *grid, const Layout *layout, int count)
{
    int before = grid->chosen;
    int row = before / layout->columns;
    if (ui->menu_step == AZ_MENU_LEFT && before % layout->columns == 0) {
        grid->active = false;
        ui->stepped = true;
    } else if (ui->menu_step == AZ_MENU_LEFT) {
        grid->chosen--;
    } else if (ui->menu_step == AZ_MENU_RIGHT) {
        grid->chosen++;
    } else if (ui->menu_step == AZ_MENU_UP && row > 0) {
        grid->chosen -= layout->columns;
    } else if (ui->menu_step == AZ_MENU_DOWN && row < (count - 1) / layout->columns) {
        grid->chosen += layout->columns;
    }
    grid->chosen = (int)az_min(grid->chosen, count - 1);
    ui->stepped |= grid->chosen != before;
}

static void draw_check_mark(const AzUi *ui, AzVec2 at)
{
    double unit = ui->scale;
    az_canvas_line(ui->canvas, at, at, 34 * unit, AZ_INK);
    az_canvas_line(ui->canvas, at, at, 28 * unit, AZ_GOLD);
    AzVec2 corner = {at.x - 2 * unit, at.y + 5 * unit};
    az_canvas_line(ui->canvas, corner, (AzVec2){at.x - 7 * unit, at.y}, 3 * unit, AZ_INK);
    az_canvas_line(ui->canvas, corner, (AzVec2){at.x + 7 * unit, at.y - 5 * unit}, 3 * unit,
                   AZ_INK);
}

// A title that is too long for its caption spreads over its picture.
static void draw_whole_title(const AzUi *ui, AzRect caption, double side, const char *title)
{
    double pad = 4 * ui->scale;
    AzTextBox fitted =
        az_text_box_fit(ui, title, (AzVec2){caption.width - 2 * pad, side},
                        (AzTextStyle){.size = 16, .color = AZ_INK, .align = AZ_ALIGN_CENTRE});
    double height = fitted.height + 2 * pad;
    AzRect box = {caption.x, caption.y + caption.height - height, caption.width, height};
    az_canvas_box(ui->canvas, box, 7 * ui->scale, AZ_AMBER);
    az_text_box_draw(ui, &fitted, (AzVec2){box.x + pad, box.y + pad});
}

static void draw_caption(const AzUi *ui, AzRect caption, double side, const char *title,
                         bool chosen)
{
    AzRect text = az_rect_inset(caption, 4 * ui->scale, 0);
    double wanted = az_canvas_text_width(ui->canvas, title, 16 * ui->scale);
    if (ui->screen.for_fingers) {
        az_ui_label(ui, caption, title,
                    (AzTextStyle){15, chosen ? AZ_AMBER : AZ_BONE, .align = AZ_ALIGN_CENTRE});
        return;
    }
    if (chosen && wanted > text.width) {
        draw_whole_title(ui, caption, side, title);
        return;
    }
    if (chosen) {
        double width = az_min(caption.width, wanted + 24 * ui->scale);
        az_canvas_box(ui->canvas, az_rect_inset(caption, (caption.width - width) / 2, 0),
                      7 * ui->scale, AZ_AMBER);
    }
    az_ui_label(
        ui, text, title,
        (AzTextStyle){.size = 16, .color = chosen ? AZ_INK : AZ_BONE, .align = AZ_ALIGN_CENTRE});
}

static void draw_tag(const AzUi *ui, AzVec2 middle, double widest, const char *text, AzColor color)
{
    double height = TAG_HEIGHT * ui->scale;
    double width =
        az_min(widest, az_canvas_text_width(ui->canvas, text, TAG_TEXT * ui->scale) + height);
    AzRect box = {middle.x - width / 2, middle.y - height / 2, width, height};
    az_canvas_box(ui->canvas, box, height / 2, AZ_PANEL);
    az_ui_label(ui, az_rect_inset(box, height / 4, 0), text,
                (AzTextStyle){.size = TAG_TEXT, .color = color, .align = AZ_ALIGN_CENTRE});
}

static void draw_ring(const AzUi *ui, AzVec2 middle, double radius, bool chosen, bool dashed)
{
    double width = (chosen ? 4 : 1.5) * ui->scale;
    if (!dashed) {
        az_draw_ring(ui->canvas, middle, radius, (AzRange){0, 360}, width,
                     chosen ? AZ_AMBER : AZ_DIM);
        return;
    }
    double step = 360.0 / DASHES;
    for (int i = 0; i < DASHES; i++) {
        az_draw_ring(ui->canvas, middle, radius, (AzRange){i * step, (i + 0.5) * step}, width,
                     chosen ? AZ_AMBER : AZ_TEAL);
    }
}

static void draw_cell(AzPictureGrid *grid, const AzApp *app, const AzPictureCell *cell, AzRect rect,
                      bool chosen)
{
    const AzUi *ui = &app->ui;
    bool for_fingers = ui->screen.for_fingers;
    double side = rect.height - (for_fingers ? FINGER_CAPTION : CAPTION) * ui->scale;
    AzVec2 middle = {rect.x + rect.width / 2, rect.y + side / 2};
    double radius = round(side / 2 - 7 * ui->scale);
    az_thumbnails_draw(&grid->thumbnails, app, cell->picture,
                       (AzRect){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius});
    draw_ring(ui, middle, radius + 3 * ui->scale, chosen, cell->optional);
    if (cell->solved) {
        draw_check_mark(ui, az_add2(middle, az_scale2(az_bearing(20), radius)));
    }
    double tag_offset = radius - 4 * ui->scale;
    if (cell->note) {
        draw_tag(ui, (AzVec2){middle.x, middle.y - tag_offset}, rect.width, cell->note, AZ_GOLD);
    }
    if (cell->optional) {
        draw_tag(ui, (AzVec2){middle.x, middle.y + tag_offset}, rect.width,
                 az_word(ui->words, "pack", "optional"), AZ_TEAL);
    }
    AzRect caption = {rect.x, rect.y + side, rect.width, (for_fingers ? 38 : 28) * ui->scale};
    draw_caption(ui, az_rect_inset(caption, 3 * ui->scale, 0), side, cell->title, chosen);
}

// An arrow above or below the pictures shows that there are more, and a click on it scrolls.
static void run_scroll_arrows(AzUi *ui, AzPictureGrid *grid, const Layout *layout, int count)
{
    double height = ARROW_HEIGHT * ui->scale;
    for (int way = -1; way <= 1; way += 2) {
        int target = (way < 0 ? grid->top - 1 : grid->top + layout->rows) * layout->columns;
        if (target < 0 || target >= count) {
            continue;
        }
        double y = way < 0 ? layout->area.y - height : layout->area.y + layout->area.height;
        AzRect strip = {layout->area.x, y, layout->area.width, height};
        az_ui_chevron(ui, az_rect_middle(strip), (AzVec2){0, way}, AZ_MIST);
        if (az_ui_clicked(ui, strip)) {
            grid->chosen = target;
        }
    }
}

static int run_cells(AzPictureGrid *grid, AzApp *app, const AzPictureGridDesc *desc, AzRect area)
{
    AzUi *ui = &app->ui;
    Layout layout = fit_layout(ui, area, desc->count);
    grid->chosen = (int)az_min(grid->chosen, desc->count - 1);
    if (grid->active) {
        follow_keys(ui, grid, &layout, desc->count);
    }
    run_scroll_arrows(ui, grid, &layout, desc->count);
    int row = grid->chosen / layout.columns;
    int last_row = (desc->count - 1) / layout.columns;
    int last_top = (int)az_max(0, last_row - layout.rows + 1);
    grid->top = (int)az_min(az_clamp(grid->top, row - layout.rows + 1, row), last_top);

    bool accepted = grid->active && ui->menu_step == AZ_MENU_ACCEPT;
    int first = grid->top * layout.columns;
    for (int i = first; i < desc->count && i < first + layout.rows * layout.columns; i++) {
        AzRect rect = cell_rect(ui, &layout, i - first);
        bool clicked = az_ui_clicked(ui, rect);
        if (clicked || (ui->pointer_moved && !accepted && az_rect_contains(rect, ui->pointer))) {
            grid->chosen = i;
            grid->active = true;
        }
        accepted |= clicked;
        AzPictureCell cell = desc->describe(app, desc->first + i);
        draw_cell(grid, app, &cell, rect, grid->active && grid->chosen == i);
    }
    ui->chose |= accepted;
    return accepted ? desc->first + grid->chosen : AZ_NONE;
}

// The pictures are all of one size, and a finger drags them past.
static int run_finger_cells(AzPictureGrid *grid, AzApp *app, const AzPictureGridDesc *desc,
                            AzRect area)
{
    AzUi *ui = &app->ui;
    int columns = (int)az_clamp(area.width / (NARROWEST_FINGER_CELL * ui->scale), 1, MOST_COLUMNS);
    AzVec2 size = {area.width / columns, floor(area.width / columns) + FINGER_CAPTION * ui->scale};
    grid->chosen = (int)az_min(grid->chosen, desc->count - 1);
    if (grid->active) {
        follow_keys(ui, grid, &(Layout){.columns = columns}, desc->count);
    }
    int rows = (desc->count + columns - 1) / columns;
    int chosen_row = grid->chosen / columns;
    az_scroll_run(&grid->scroll, ui,
                  &(AzScrollDesc){.area = area,
                                  .length = rows * size.y,
                                  .item = desc->first + grid->chosen,
                                  .item_span = {chosen_row * size.y, (chosen_row + 1) * size.y}});
    bool accepted = grid->active && ui->menu_step == AZ_MENU_ACCEPT;
    az_scroll_begin_clip(ui, area);
    for (int i = 0; i < desc->count; i++) {
        int row = i / columns;
        AzRect rect = {area.x + i % columns * size.x,
                       round(area.y + row * size.y - grid->scroll.offset), size.x, size.y};
        if (!az_rects_overlap(rect, area)) {
            continue;
        }
        if (az_ui_clicked(ui, rect)) {
            grid->chosen = i;
            grid->active = accepted = true;
        }
        AzPictureCell cell = desc->describe(app, desc->first + i);
        draw_cell(grid, app, &cell, rect,
                  (grid->active && grid->chosen == i) || az_rect_contains(rect, ui->pointer));
    }
    az_scroll_end_clip(ui);
    ui->chose |= accepted;
    return accepted ? desc->first + grid->chosen : AZ_NONE;
}

int az_picture_grid_run(AzPictureGrid *grid, AzApp *app, const AzPictureGridDesc *desc, AzRect area)
{
    const AzUi *ui = &app->ui;
    az_thumbnails_update(&grid->thumbnails, app);
    AzTextBox fitted =
        az_text_box_fit(ui, desc->about, (AzVec2){area.width, area.height / 4},
                        (AzTextStyle){.size = 16, .color = AZ_MIST, .align = AZ_ALIGN_CENTRE});
    az_text_box_draw(ui, &fitted, (AzVec2){area.x, area.y + 12 * ui->scale});
    if (desc->count == 0) {
        grid->active = false;
        return AZ_NONE;
    }
    bool entering =
        !grid->active && (ui->menu_step == AZ_MENU_RIGHT || ui->menu_step == AZ_MENU_ACCEPT);
    double top = area.y + fitted.height;
    int item = ui->screen.for_fingers
                   ? run_finger_cells(grid, app, desc, az_rect_below(area, top + 22 * ui->scale))
                   : run_cells(grid, app, desc, az_rect_below(area, top + 36 * ui->scale));
    grid->active |= entering;
    return item;
}

void az_picture_grid_begin_list(AzPictureGrid *grid, AzList *list)
{
    AzUi *ui = list->ui;
    bool pointer_moved = ui->pointer_moved;
    if ((pointer_moved || ui->menu_step == AZ_MENU_CLICK) &&
        az_rect_contains(list->area, ui->pointer)) {
        grid->active = false;
    }
    int before = list->focus->row;
    list->idle = grid->active;
    // Passing over a row on the way to the pictures must not choose it.
    ui->pointer_moved = false;
    az_list_begin(list);
    ui->pointer_moved = pointer_moved;
    if (list->focus->row != before) {
        grid->chosen = grid->top = 0;
    }
}
