#include "ui/row.h"

/// In the interface's units, for fingers.
#define FINGER_ROW_GAP 2
#define FINGER_ROUNDING 10
#define TILE_TEXT 16
#define TILE_DETAIL_TEXT 13
#define TILE_PADDING 8

/// The share of a crowded button that its detail may always have.
#define DETAIL_SHARE 0.4

AzRowStyle az_row_style_for(const AzUi *ui, AzRowStyle style)
{
    if (ui->screen.for_fingers) {
        style.rounding = FINGER_ROUNDING;
        style.shows_hover = true;
        style.value_start = az_min(style.value_start, 0.44);
        style.arrow_width = AZ_FINGER_SIZE;
        style.arrow_color = AZ_MIST;
    }
    return style;
}

static AzColor ink(const AzRow *row, AzColor usual)
{
    return row->lit ? AZ_INK : usual;
}

void az_row_draw_bar(const AzRow *row)
{
    const AzUi *ui = row->ui;
    AzColor color = row->fill;
    if (row->lit) {
        color = AZ_AMBER;
    } else if (row->style.shows_hover && az_rect_contains(row->rect, ui->pointer)) {
        color = AZ_DIM;
    }
    if (color.alpha > 0) {
        double gap = FINGER_ROW_GAP * ui->scale;
        az_canvas_box(ui->canvas,
                      ui->screen.for_fingers ? az_rect_inset(row->rect, gap, gap)
                                             : az_rect_inset(row->rect, 0, ui->scale),
                      row->style.rounding * ui->scale, color);
    }
}

static void draw_tile_texts(const AzRow *row, const char *label, const char *detail)
{
    const AzUi *ui = row->ui;
    AzRect room =
        az_rect_inset(row->rect, TILE_PADDING * ui->scale, 2 * FINGER_ROW_GAP * ui->scale);
    if (detail) {
        AzRect under = az_rect_below(room, room.y + 0.55 * room.height);
        room.height -= under.height;
        az_ui_label(ui, under, detail,
                    (AzTextStyle){TILE_DETAIL_TEXT, ink(row, AZ_MIST), .align = AZ_ALIGN_CENTRE});
    }
    az_ui_label(ui, room, label,
                (AzTextStyle){TILE_TEXT, ink(row, AZ_BONE), .align = AZ_ALIGN_CENTRE});
}

bool az_row_draw_button(const AzRow *row, const char *label, const char *detail)
{
    AzUi *ui = row->ui;
    const AzRowStyle *style = &row->style;
    az_row_draw_bar(row);
    if (style->is_tile) {
        draw_tile_texts(row, label, detail);
        return az_ui_clicked(ui, row->rect);
    }
    AzRect room = az_rect_inset(row->rect, style->padding * ui->scale, 0);
    if (detail) {
        double label_width =
            az_canvas_text_width(ui->canvas, label, style->button_text * ui->scale);
        double wanted = az_canvas_text_width(ui->canvas, detail, style->detail_text * ui->scale) +
                        style->detail_padding * ui->scale;
        double width = az_min(wanted, az_max(room.width - label_width, DETAIL_SHARE * room.width));
        double gap = style->detail_gap * ui->scale;
        room.width -= width;
        az_ui_label(
            ui, (AzRect){room.x + room.width + gap, room.y, width - gap, room.height}, detail,
            (AzTextStyle){
                .size = style->detail_text, .color = ink(row, AZ_MIST), .align = AZ_ALIGN_RIGHT});
    }
    az_ui_label(ui, room, label,
                (AzTextStyle){.size = style->button_text, .color = ink(row, AZ_BONE)});
    return az_ui_clicked(ui, row->rect);
}

// The parts of a value's row are logged as "LABEL <", "LABEL =" and "LABEL >".
static void log_part(const AzUi *ui, const char *pattern, const char *label, AzRect rect)
{
    if (ui->log) {
        az_widget_log_add(ui->log, az_phrase(pattern, label).text, rect);
    }
}

// Returns whether it was clicked.
static bool draw_arrow(const AzRow *row, const char *label, AzRect rect, int way)
{
    az_row_draw_bar(&(AzRow){.ui = row->ui, .style = row->style, .rect = rect});
    az_ui_chevron(row->ui, az_rect_middle(rect), (AzVec2){way, 0},
                  ink(row, row->style.arrow_color));
    log_part(row->ui, way < 0 ? "{} <" : "{} >", label, rect);
    return az_ui_clicked(row->ui, rect);
}

AzValueClick az_row_draw_value(const AzRow *row, AzValueDesc desc)
{
    AzUi *ui = row->ui;
    const AzRowStyle *style = &row->style;
    AzRect rect = row->rect;
    double name_width = style->value_start * rect.width;
    if (ui->screen.for_fingers && desc.has_arrows) {
        name_width = az_min(name_width, rect.width - 3 * AZ_FINGER_SIZE * ui->scale);
    }
    double pad = style->padding * ui->scale;
    double value_pad = style->value_padding * ui->scale;
    az_ui_label(ui, (AzRect){rect.x + pad, rect.y, name_width - pad - value_pad, rect.height},
                desc.label,
                (AzTextStyle){.size = style->name_text, .color = ink(row, style->name_color)});

    AzValueClick click = {0};
    AzRect box = {rect.x + name_width, rect.y, rect.width - name_width, rect.height};
    if (desc.has_arrows) {
        double width = style->arrow_width * ui->scale;
        box = az_rect_inset(box, width, 0);
        for (int way = -1; way <= 1; way += 2) {
            AzRect arrow = {way < 0 ? box.x - width : box.x + box.width, box.y, width, box.height};
            if (draw_arrow(row, desc.label, arrow, way)) {
                click.steps = way;
            }
        }
    }
    AzRow value = {.ui = ui,
                   .style = *style,
                   .rect = box,
                   .lit = row->lit || desc.is_typed_into,
                   .fill = AZ_PANEL};
    if (desc.has_box) {
        az_row_draw_bar(&value);
    }
    az_ui_label(ui, az_rect_inset(box, value_pad, 0), desc.value,
                (AzTextStyle){.size = style->value_text,
                              .color = ink(&value, desc.is_faint ? AZ_MIST : style->value_color),
                              .align = AZ_ALIGN_CENTRE});
    log_part(ui, "{} =", desc.label, box);
    click.on_value = az_ui_clicked(ui, box);
    return click;
}
