#include "ui/key_buttons.h"

/// In the interface's units.
#define KEY_HEIGHT 20
#define KEY_TEXT 12
#define KEY_PADDING 5
#define LABEL_TEXT 14

static double key_width(const AzUi *ui, AzAction action)
{
    double text =
        az_canvas_text_width(ui->canvas, az_ui_control_name(ui, action), KEY_TEXT * ui->scale);
    return az_max(KEY_HEIGHT * ui->scale, text + 2 * KEY_PADDING * ui->scale);
}

// `keys` is the width of the widest key in its column.
static double button_width(const AzUi *ui, double keys, AzKeyButton button)
{
    return keys + az_canvas_text_width(ui->canvas, button.label, round(LABEL_TEXT * ui->scale)) +
           3.5 * KEY_PADDING * ui->scale;
}

static bool draw_key_button(const AzUi *ui, AzRect row, double keys, AzKeyButton button)
{
    double pad = KEY_PADDING * ui->scale;
    row.width = az_min(row.width, button_width(ui, keys, button));
    bool under = ui->device == AZ_MOUSE && az_rect_contains(row, ui->pointer);
    if (under) {
        az_canvas_box(ui->canvas, row, 1.4 * pad, AZ_DIM);
    }
    double height = KEY_HEIGHT * ui->scale;
    AzRect key = {row.x + pad, row.y + (row.height - height) / 2, keys, height};
    az_canvas_box(ui->canvas, key, ui->device == AZ_GAMEPAD ? height / 2 : pad,
                  under ? AZ_STONE : AZ_DIM);
    az_ui_label(ui, key, az_ui_control_name(ui, button.action),
                (AzTextStyle){.size = KEY_TEXT, .color = AZ_BONE, .align = AZ_ALIGN_CENTRE});
    double left = keys + 2.5 * pad;
    az_ui_label(ui, (AzRect){row.x + left, row.y, row.width - left, row.height}, button.label,
                (AzTextStyle){.size = LABEL_TEXT, .color = under ? AZ_CREAM : AZ_MIST});
    return az_rect_contains(row, ui->pointer);
}

// Each column's share of the width goes by what it needs.
AzAction az_key_buttons_draw(const AzUi *ui, AzRect area, int columns, const AzKeyButton *buttons,
                             int count)
{
    int rows = (count + columns - 1) / columns;
    double keys[AZ_MOST_KEY_BUTTONS] = {0};
    double widths[AZ_MOST_KEY_BUTTONS] = {0};
    double total = 0;
    for (int i = 0; i < count; i++) {
        keys[i / rows] = az_max(keys[i / rows], key_width(ui, buttons[i].action));
    }
    for (int i = 0; i < count; i++) {
        double more = az_max(0, button_width(ui, keys[i / rows], buttons[i]) - widths[i / rows]);
        widths[i / rows] += more;
        total += more;
    }
    AzAction pointed = AZ_NO_ACTION;
    AzRect row = {.x = area.x, .height = AZ_KEY_BUTTON_HEIGHT * ui->scale};
    for (int i = 0; i < count; i++) {
        if (i % rows == 0) {
            row.x += row.width;
            row.width = area.width * widths[i / rows] / total;
            row.y = area.y + area.height - az_min(rows, count - i) * row.height;
        }
        if (draw_key_button(ui, row, keys[i / rows], buttons[i])) {
            pointed = buttons[i].action;
        }
        row.y += row.height;
    }
    return pointed;
}
