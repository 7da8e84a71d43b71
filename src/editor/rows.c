#include "editor/rows.h"

#define ROW_HEIGHT 27
#define TEXT_SIZE 14
#define PADDING 8
#define ARROW 22

int az_rows_room(const AzRows *rows)
{
    return (int)az_max(1, rows->area.height / (ROW_HEIGHT * rows->ui->scale));
}

// Returns false if the row is scrolled out of sight.
static bool next_row(AzRows *rows, AzRect *rect)
{
    double height = ROW_HEIGHT * rows->ui->scale;
    int place = rows->count++ - rows->first;
    *rect = (AzRect){rows->area.x, rows->area.y + place * height, rows->area.width, height};
    return place >= 0 && place < az_rows_room(rows);
}

static void draw_bar(const AzUi *ui, AzRect rect, bool lit, AzColor idle)
{
    AzColor color = az_rect_contains(rect, ui->pointer) ? AZ_DIM : idle;
    if (lit || color.alpha > 0) {
        az_canvas_box(ui->canvas, az_rect_inset(rect, 0, ui->scale), 5 * ui->scale,
                      lit ? AZ_AMBER : color);
    }
}

void az_row_heading(AzRows *rows, const char *text)
{
    AzRect rect;
    if (next_row(rows, &rect)) {
        az_ui_label(rows->ui, az_rect_inset(rect, PADDING * rows->ui->scale, 0), text,
                    (AzTextStyle){16, .color = AZ_GOLD});
    }
}

bool az_row_button(AzRows *rows, const char *label, const char *detail, bool lit)
{
    AzUi *ui = rows->ui;
    AzRect rect;
    if (!next_row(rows, &rect)) {
        return false;
    }
    draw_bar(ui, rect, lit, (AzColor){0});
    AzRect room = az_rect_inset(rect, PADDING * ui->scale, 0);
    if (detail) {
        az_ui_label(ui, room, detail,
                    (AzTextStyle){12, lit ? AZ_INK : AZ_MIST, .align = AZ_ALIGN_RIGHT});
        room.width -= az_canvas_text_width(ui->canvas, detail, 12 * ui->scale) + 4 * ui->scale;
    }
    az_ui_label(ui, room, label, (AzTextStyle){TEXT_SIZE, .color = lit ? AZ_INK : AZ_BONE});
    return az_ui_clicked(ui, rect);
}

AzRowClick az_row_value(AzRows *rows, AzRowDesc desc)
{
    AzUi *ui = rows->ui;
    AzRect rect;
    AzRowClick click = {0};
    if (!next_row(rows, &rect)) {
        return click;
    }
    double pad = PADDING * ui->scale;
    AzRect box = {rect.x + 0.44 * rect.width, rect.y, 0.56 * rect.width, rect.height};
    az_ui_label(ui, (AzRect){rect.x + pad, rect.y, box.x - rect.x - 1.5 * pad, rect.height},
                desc.label, (AzTextStyle){TEXT_SIZE, .color = AZ_MIST});
    for (int way = -1; way <= 1 && desc.steps; way += 2) {
        double width = ARROW * ui->scale;
        AzRect arrow = {way < 0 ? box.x : box.x + box.width - width, box.y, width, box.height};
        draw_bar(ui, arrow, false, (AzColor){0});
        az_ui_chevron(ui, az_rect_middle(arrow), (AzVec2){way, 0}, AZ_MIST);
        click.steps = az_ui_clicked(ui, arrow) ? way : click.steps;
    }
    box = az_rect_inset(box, desc.steps ? ARROW * ui->scale : 0, 0);
    if (!desc.bare) {
        draw_bar(ui, box, desc.lit, AZ_PANEL);
    }
    AzColor ink = desc.faint ? AZ_MIST : AZ_CREAM;
    az_ui_label(ui, az_rect_inset(box, pad / 2, 0), desc.value,
                (AzTextStyle){TEXT_SIZE, desc.lit ? AZ_INK : ink, .align = AZ_ALIGN_CENTRE});
    click.on_value = az_ui_clicked(ui, box);
    return click;
}

void az_rows_finish(const AzRows *rows, int *first)
{
    const AzUi *ui = rows->ui;
    int room = az_rows_room(rows);
    *first = (int)az_clamp(*first, 0, az_max(0, rows->count - room));
    if (rows->count > room) {
        double row = rows->area.height / rows->count;
        AzRect bar = {rows->area.x + rows->area.width + 3 * ui->scale, rows->area.y + *first * row,
                      4 * ui->scale, az_max(room * row, 8 * ui->scale)};
        az_canvas_box(ui->canvas, bar, 2 * ui->scale, AZ_STONE);
    }
}
