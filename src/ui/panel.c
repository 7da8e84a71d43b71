#include "ui/panel.h"

/// All sizes here are in the interface's units.
#define PANEL_ROW_HEIGHT 27
#define PANEL_HEADING_TEXT 16
#define CELL_GAP 3
#define CELL_CAPTION 18
#define CELL_TEXT 13
#define CELL_FRAME 3
#define SCROLL_BAR_GAP 3
#define SCROLL_BAR_WIDTH 4
#define SHORTEST_SCROLL_BAR 8

static AzRowStyle panel_style(void)
{
    return (AzRowStyle){
        .padding = 8,
        .rounding = 5,
        .shows_hover = true,
        .button_text = 14,
        .detail_text = 12,
        .detail_padding = 4,
        .name_text = 14,
        .value_text = 14,
        .value_start = 0.44,
        .value_padding = 4,
        .arrow_width = 22,
        .name_color = AZ_MIST,
        .value_color = AZ_CREAM,
        .arrow_color = AZ_MIST,
    };
}

static double panel_row_height(const AzPanel *panel)
{
    if (panel->ui->screen.for_fingers) {
        return AZ_FINGER_SIZE * panel->ui->scale;
    }
    return az_min(PANEL_ROW_HEIGHT * panel->ui->scale,
                  panel->area.height / az_max(1, panel->rows_to_fit));
}

static int rows_that_fit(const AzPanel *panel)
{
    return (int)az_max(1, panel->area.height / panel_row_height(panel) + AZ_ROW_SLACK);
}

bool az_panel_shows_next_row(const AzPanel *panel)
{
    return panel->count >= panel->first_row &&
           panel->count < panel->first_row + rows_that_fit(panel);
}

// Returns false if the row is scrolled out of sight.
static bool add_panel_row(AzPanel *panel, AzRow *row)
{
    bool shows = az_panel_shows_next_row(panel);
    double height = panel_row_height(panel);
    double top = panel->area.y + (panel->count - panel->first_row) * height;
    *row = (AzRow){.ui = panel->ui,
                   .style = az_row_style_for(panel->ui, panel_style()),
                   .rect = {panel->area.x, top, panel->area.width, height}};
    panel->count++;
    return shows;
}

void az_panel_heading(AzPanel *panel, const char *text)
{
    AzRow row;
    if (add_panel_row(panel, &row)) {
        az_ui_label(row.ui, az_rect_inset(row.rect, row.style.padding * row.ui->scale, 0), text,
                    (AzTextStyle){.size = PANEL_HEADING_TEXT, .color = AZ_GOLD});
    }
}

void az_panel_gap(AzPanel *panel)
{
    panel->count++;
}

bool az_panel_button(AzPanel *panel, const char *label, const char *detail, bool lit)
{
    AzRow row;
    if (!add_panel_row(panel, &row)) {
        return false;
    }
    row.lit = lit;
    row.fill = row.ui->screen.for_fingers ? AZ_PANEL : row.fill;
    return az_row_draw_button(&row, label, detail);
}

AzValueClick az_panel_value(AzPanel *panel, AzValueDesc desc)
{
    AzRow row;
    return add_panel_row(panel, &row) ? az_row_draw_value(&row, desc) : (AzValueClick){0};
}

// Its width is 0 unless all of it shows.
static AzRect add_panel_rows(AzPanel *panel, int count)
{
    AzRow first;
    bool shows = add_panel_row(panel, &first);
    for (int i = 1; i < count; i++) {
        shows &= add_panel_row(panel, &(AzRow){0});
    }
    return (AzRect){first.rect.x, first.rect.y, shows ? first.rect.width : 0,
                    count * first.rect.height};
}

// Only a frame, since the picture may be on the screen before the canvas is.
static void draw_frame(const AzUi *ui, AzRect rect, AzColor color)
{
    const AzVec2 corners[] = {{rect.x, rect.y},
                              {rect.x + rect.width, rect.y},
                              {rect.x + rect.width, rect.y + rect.height},
                              {rect.x, rect.y + rect.height}};
    for (int i = 0; i < AZ_COUNT(corners); i++) {
        az_canvas_line(ui->canvas, corners[i], corners[(i + 1) % AZ_COUNT(corners)],
                       CELL_FRAME * ui->scale, color);
    }
}

AzGridCell az_grid_add(AzGrid *grid, const char *label, bool lit)
{
    AzUi *ui = grid->panel->ui;
    if (ui->screen.for_fingers && grid->count == 0) {
        double fitting = grid->panel->area.width / (AZ_FINGER_SIZE * ui->scale);
        grid->columns = (int)az_clamp(fitting, 1, grid->columns);
        grid->rows_high = (int)az_min(grid->rows_high, 2);
    }
    int column = grid->count++ % grid->columns;
    if (column == 0) {
        grid->line = add_panel_rows(grid->panel, grid->rows_high);
    }
    if (grid->line.width == 0) {
        return (AzGridCell){0};
    }
    AzRect cell = grid->line;
    cell.width /= grid->columns;
    cell.x += column * cell.width;
    AzRect picture = az_rect_inset(cell, CELL_GAP * ui->scale, CELL_GAP * ui->scale);
    if (grid->rows_high > 1) {
        double side = floor(az_min(picture.width, picture.height - CELL_CAPTION * ui->scale));
        picture = (AzRect){round(cell.x + (cell.width - side) / 2), round(picture.y), side, side};
        az_ui_label(ui, az_rect_below(cell, picture.y + side), label,
                    (AzTextStyle){.size = CELL_TEXT,
                                  .color = lit ? AZ_AMBER : AZ_BONE,
                                  .align = AZ_ALIGN_CENTRE});
    }
    az_widget_log_add(ui->log, label, cell);
    if (lit || az_rect_contains(cell, ui->pointer)) {
        draw_frame(ui, picture, lit ? AZ_AMBER : AZ_MIST);
    }
    return (AzGridCell){picture, az_ui_clicked(ui, cell)};
}

int az_panel_end(const AzPanel *panel)
{
    const AzUi *ui = panel->ui;
    int shown = rows_that_fit(panel);
    int first = (int)az_clamp(panel->first_row, 0, az_max(0, panel->count - shown));
    if (panel->count > shown) {
        AzRect area = panel->area;
        double share = area.height / panel->count;
        AzRect bar = {area.x + area.width + SCROLL_BAR_GAP * ui->scale, area.y + first * share,
                      SCROLL_BAR_WIDTH * ui->scale,
                      az_max(shown * share, SHORTEST_SCROLL_BAR * ui->scale)};
        az_canvas_box(ui->canvas, bar, bar.width / 2, AZ_STONE);
    }
    return first;
}
