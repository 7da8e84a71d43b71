#include "ui/widgets.h"

#define ROW_TEXT 18
#define ROW_PADDING 14
#define TIGHTEST_ROW 30
#define KEYCAP_HEIGHT 24
#define KEYCAP_TEXT 13

bool az_ui_clicked(AzUi *ui, AzRect rect)
{
    bool clicked = ui->nudge == AZ_NUDGE_CLICK && az_rect_contains(rect, ui->pointer);
    ui->nudge = clicked ? AZ_NUDGE_NONE : ui->nudge;
    return clicked;
}

double az_ui_text(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style)
{
    style.size *= ui->scale;
    return az_canvas_text(ui->canvas, rect, text, style);
}

double az_ui_text_height(const AzUi *ui, double width, const char *text, AzTextStyle style)
{
    style.size *= ui->scale;
    return az_canvas_text_height(ui->canvas, width, text, style);
}

void az_ui_label(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style)
{
    double smallest = 0.7 * style.size * ui->scale;
    style.size = round(style.size * ui->scale);
    while (style.size > smallest &&
           az_canvas_text_width(ui->canvas, text, style.size) > rect.width) {
        style.size--;
    }
    rect.y += rect.height / 2 - 0.62 * style.size;
    az_canvas_text(ui->canvas, rect, text, style);
}

const char *az_ui_key_name(const AzUi *ui, SDL_Scancode key)
{
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return az_word(ui->words, "key", *printed ? printed : SDL_GetScancodeName(key));
}

const char *az_ui_button_name(const AzUi *ui, SDL_GameControllerButton button)
{
    return az_word(ui->words, "button", SDL_GameControllerGetStringForButton(button));
}

const char *az_ui_control_name(const AzUi *ui, AzAction action)
{
    const AzBinding *binding = &ui->bindings->actions[action];
    return ui->device == AZ_GAMEPAD ? az_ui_button_name(ui, binding->button)
                                    : az_ui_key_name(ui, binding->keys[0]);
}

double az_ui_keycap_width(const AzUi *ui, const char *name)
{
    return az_max(KEYCAP_HEIGHT * ui->scale,
                  az_canvas_text_width(ui->canvas, name, KEYCAP_TEXT * ui->scale) + 12 * ui->scale);
}

void az_ui_keycap(const AzUi *ui, AzVec2 at, const char *name)
{
    double height = KEYCAP_HEIGHT * ui->scale;
    AzRect cap = {at.x, at.y - height / 2, az_ui_keycap_width(ui, name), height};
    az_canvas_box(ui->canvas, cap, ui->device == AZ_GAMEPAD ? height / 2 : 5 * ui->scale, AZ_BONE);
    az_ui_label(ui, cap, name, (AzTextStyle){KEYCAP_TEXT, AZ_INK, .align = AZ_ALIGN_CENTRE});
}

void az_ui_chevron(const AzUi *ui, AzVec2 at, AzVec2 direction, AzColor color)
{
    AzVec2 tip = az_add2(at, az_scale2(direction, 2.5 * ui->scale));
    for (int side = -1; side <= 1; side += 2) {
        AzVec2 barb = az_scale2(az_rotate2(direction, az_bearing(135 * side)), 7 * ui->scale);
        az_canvas_line(ui->canvas, tip, az_add2(tip, barb), 2 * ui->scale, color);
    }
}

AzRect az_list_rect(const AzList *list, int row)
{
    double height = list->row_height * list->ui->scale;
    int place = row - list->focus->top;
    bool shows = place >= 0 && place < list->shown;
    return (AzRect){list->area.x, list->area.y + place * height, shows ? list->area.width : 0,
                    height};
}

// An arrow above or below a list that goes on, which a click follows.
static void offer_more(const AzList *list, int way)
{
    AzUi *ui = list->ui;
    AzFocus *focus = list->focus;
    int row = way < 0 ? focus->top - 1 : focus->top + list->shown;
    AzRect strip = az_list_rect(list, row);
    strip = (AzRect){strip.x, way < 0 ? strip.y + strip.height - 18 * ui->scale : strip.y,
                     list->area.width, 18 * ui->scale};
    if (row >= 0 && row < list->count) {
        az_ui_chevron(ui, az_rect_middle(strip), (AzVec2){0, way}, AZ_MIST);
        focus->row = az_ui_clicked(ui, strip) ? row : focus->row;
    }
}

void az_list_begin(AzList *list)
{
    AzUi *ui = list->ui;
    AzFocus *focus = list->focus;
    double room = list->area.height / ui->scale;
    list->row_height = az_max(az_min(list->row_height, room / list->count),
                              az_min(list->row_height, TIGHTEST_ROW));
    list->shown = (int)az_clamp(room / list->row_height + 1e-6, 1, list->count);
    int before = focus->row;
    if (!list->idle && (ui->nudge == AZ_NUDGE_UP || ui->nudge == AZ_NUDGE_DOWN)) {
        focus->row = (focus->row + (ui->nudge == AZ_NUDGE_UP ? list->count - 1 : 1)) % list->count;
    }
    for (int row = 0;
         row < list->count && ((ui->pointer_moved && !list->idle) || ui->nudge == AZ_NUDGE_CLICK);
         row++) {
        focus->row = az_rect_contains(az_list_rect(list, row), ui->pointer) ? row : focus->row;
    }
    offer_more(list, -1);
    offer_more(list, 1);
    focus->row = (int)az_min(focus->row, list->count - 1);
    focus->top = (int)az_min(az_clamp(focus->top, focus->row - list->shown + 1, focus->row),
                             list->count - list->shown);
    ui->stepped |= focus->row != before;
}

static bool has_focus(const AzList *list, int row)
{
    return list->focus->row == row && !list->idle;
}

static AzColor ink_for(const AzList *list, int row, AzColor usual)
{
    return has_focus(list, row) ? AZ_INK : usual;
}

// Draws the row's bar, and returns the room for its texts.
static AzRect draw_bar(const AzList *list, int row)
{
    const AzUi *ui = list->ui;
    AzRect rect = az_list_rect(list, row);
    if (list->focus->row == row) {
        az_canvas_box(ui->canvas, az_rect_inset(rect, 0, ui->scale), 7 * ui->scale,
                      list->idle ? AZ_PANEL : AZ_AMBER);
    }
    return az_rect_inset(rect, ROW_PADDING * ui->scale, 0);
}

bool az_list_button(const AzList *list, int row, const char *label, const char *detail)
{
    AzUi *ui = list->ui;
    if (az_list_rect(list, row).width == 0) {
        return false;
    }
    AzRect room = draw_bar(list, row);
    double label_width = az_canvas_text_width(ui->canvas, label, ROW_TEXT * ui->scale);
    double detail_width =
        detail ? az_canvas_text_width(ui->canvas, detail, 15 * ui->scale) + 10 * ui->scale : 0;
    detail_width = az_min(detail_width, az_max(room.width - label_width, 0.4 * room.width));
    if (detail) {
        az_ui_label(ui,
                    (AzRect){room.x + room.width - detail_width + 8 * ui->scale, room.y,
                             detail_width - 8 * ui->scale, room.height},
                    detail,
                    (AzTextStyle){15, ink_for(list, row, AZ_MIST), .align = AZ_ALIGN_RIGHT});
    }
    room.width -= detail_width;
    az_ui_label(ui, room, label, (AzTextStyle){ROW_TEXT, .color = ink_for(list, row, AZ_BONE)});
    bool chosen = az_ui_clicked(ui, az_list_rect(list, row)) ||
                  (has_focus(list, row) && ui->nudge == AZ_NUDGE_ACCEPT);
    ui->chose |= chosen;
    return chosen;
}

AzStep az_list_stepper(const AzList *list, int row, const char *label, const char *value)
{
    AzUi *ui = list->ui;
    AzRect whole = az_list_rect(list, row);
    if (whole.width == 0) {
        return (AzStep){0};
    }
    AzRect room = draw_bar(list, row);
    double arrow = 30 * ui->scale;
    AzRect less = {whole.x + 0.57 * whole.width, room.y, arrow, room.height};
    AzRect more = {whole.x + whole.width - arrow, room.y, arrow, room.height};
    room.width = less.x - room.x;
    az_ui_label(ui, room, label, (AzTextStyle){17, .color = ink_for(list, row, AZ_BONE)});
    az_ui_label(ui, (AzRect){less.x + arrow, room.y, more.x - less.x - arrow, room.height}, value,
                (AzTextStyle){16, ink_for(list, row, AZ_AMBER), .align = AZ_ALIGN_CENTRE});
    az_ui_chevron(ui, az_rect_middle(less), (AzVec2){-1, 0}, ink_for(list, row, AZ_STONE));
    az_ui_chevron(ui, az_rect_middle(more), (AzVec2){1, 0}, ink_for(list, row, AZ_STONE));

    AzNudge nudge = has_focus(list, row) ? ui->nudge : AZ_NUDGE_NONE;
    AzStep step = {0};
    if (az_ui_clicked(ui, less) || nudge == AZ_NUDGE_LEFT) {
        step.steps = -1;
    } else if (az_ui_clicked(ui, more) || nudge == AZ_NUDGE_RIGHT) {
        step.steps = 1;
    } else if (az_ui_clicked(ui, whole) || nudge == AZ_NUDGE_ACCEPT) {
        step = (AzStep){1, true};
    }
    ui->stepped |= step.steps != 0;
    return step;
}
