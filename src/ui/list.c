#include "ui/list.h"

#include "ui/finger_list.h"
#include "ui/row.h"

/// All sizes here are in the interface's units.
#define TIGHTEST_LIST_ROW 30
#define MORE_ARROW_HEIGHT 18

static AzRowStyle list_style(void)
{
    return (AzRowStyle){
        .padding = 14,
        .rounding = 7,
        .button_text = 18,
        .detail_text = 15,
        .detail_padding = 10,
        .detail_gap = 8,
        .name_text = 17,
        .value_text = 16,
        .value_start = 0.57,
        .arrow_width = 30,
        .name_color = AZ_BONE,
        .value_color = AZ_AMBER,
        .arrow_color = AZ_STONE,
    };
}

AzRect az_list_rect(const AzList *list, int row)
{
    if (list->ui->screen.for_fingers) {
        return az_finger_list_rect(list, row);
    }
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
    strip = (AzRect){strip.x,
                     way < 0 ? strip.y + strip.height - MORE_ARROW_HEIGHT * ui->scale : strip.y,
                     list->area.width, MORE_ARROW_HEIGHT * ui->scale};
    if (row >= 0 && row < list->count) {
        az_ui_chevron(ui, az_rect_middle(strip), (AzVec2){0, way}, AZ_MIST);
        if (az_ui_clicked(ui, strip)) {
            focus->row = row;
        }
    }
}

// Moves the focus among the first `count` rows.
static void move_focus(const AzList *list, int count)
{
    const AzUi *ui = list->ui;
    AzFocus *focus = list->focus;
    if (!list->idle && (ui->menu_step == AZ_MENU_UP || ui->menu_step == AZ_MENU_DOWN)) {
        focus->row = (focus->row + (ui->menu_step == AZ_MENU_UP ? count - 1 : 1)) % count;
    }
    bool points = (ui->pointer_moved && !list->idle) || ui->menu_step == AZ_MENU_CLICK;
    for (int row = 0; row < count && points && az_rect_contains(list->area, ui->pointer); row++) {
        if (az_rect_contains(az_list_rect(list, row), ui->pointer)) {
            focus->row = row;
        }
    }
    focus->row = (int)az_min(focus->row, count - 1);
}

static void begin_for_fingers(AzList *list)
{
    AzFocus *focus = list->focus;
    int before = focus->row;
    az_finger_list_arrange(list);
    move_focus(list, list->shown);
    list->ui->stepped |= focus->row != before;
    if (list->ui->menu_step != AZ_MENU_CLICK) { // The rows stay put until the tap is answered.
        az_finger_list_scroll(list);
    }
}

void az_list_begin(AzList *list)
{
    AzUi *ui = list->ui;
    AzFocus *focus = list->focus;
    if (ui->screen.for_fingers) {
        begin_for_fingers(list);
        return;
    }
    double room = list->area.height / ui->scale;
    list->row_height = az_max(az_min(list->row_height, room / list->count),
                              az_min(list->row_height, TIGHTEST_LIST_ROW));
    list->shown = (int)az_clamp(room / list->row_height + AZ_ROW_SLACK, 1, list->count);
    int before = focus->row;
    move_focus(list, list->count);
    offer_more(list, -1);
    offer_more(list, 1);
    focus->top = (int)az_min(az_clamp(focus->top, focus->row - list->shown + 1, focus->row),
                             list->count - list->shown);
    ui->stepped |= focus->row != before;
}

// The row that has the focus is lit, or only marked while the list is idle. Unless the row is out
// of sight, follow this with end_list_row.
static AzRow begin_list_row(const AzList *list, int index)
{
    AzUi *ui = list->ui;
    bool has_focus = list->focus->row == index;
    AzRow row = {.ui = ui,
                 .style = az_row_style_for(ui, list_style()),
                 .rect = az_list_rect(list, index),
                 .lit = has_focus && (!list->idle || ui->device == AZ_TOUCHSCREEN),
                 .fill = has_focus ? AZ_PANEL : (AzColor){0}};
    if (ui->screen.for_fingers && row.rect.width > 0) {
        row.fill = list->is_on_card ? AZ_DIM : AZ_PANEL;
        row.style.is_tile = list->columns > 1 || list->may_split;
        if (!az_ui_lies_within(row.rect, list->area)) {
            az_scroll_begin_clip(ui, list->area);
        }
    }
    return row;
}

static void end_list_row(AzUi *ui)
{
    if (ui->clip.width > 0) {
        az_scroll_end_clip(ui);
    }
}

bool az_list_button(const AzList *list, int row, const char *label, const char *detail)
{
    AzRow button = begin_list_row(list, row);
    if (button.rect.width == 0) {
        return false;
    }
    bool chosen = az_row_draw_button(&button, label, detail) ||
                  (button.lit && list->ui->menu_step == AZ_MENU_ACCEPT);
    end_list_row(list->ui);
    list->ui->chose |= chosen;
    return chosen;
}

AzStep az_list_stepper(const AzList *list, int row, const char *label, const char *value)
{
    AzUi *ui = list->ui;
    AzRow stepper = begin_list_row(list, row);
    if (stepper.rect.width == 0) {
        return (AzStep){0};
    }
    stepper.lit = stepper.lit && ui->device != AZ_TOUCHSCREEN;
    az_row_draw_bar(&stepper);
    AzValueClick click = az_row_draw_value(
        &stepper, (AzValueDesc){.label = label, .value = value, .has_arrows = true});
    AzMenuStep menu_step = stepper.lit ? ui->menu_step : AZ_MENU_NONE;
    AzStep step = {.steps = click.steps};
    if (menu_step == AZ_MENU_LEFT || menu_step == AZ_MENU_RIGHT) {
        step.steps = menu_step == AZ_MENU_LEFT ? -1 : 1;
    } else if (click.on_value || menu_step == AZ_MENU_ACCEPT ||
               (!ui->screen.for_fingers && az_ui_clicked(ui, stepper.rect))) {
        step = (AzStep){.steps = 1, .wraps = true};
    }
    end_list_row(ui);
    ui->stepped |= step.steps != 0;
    return step;
}
