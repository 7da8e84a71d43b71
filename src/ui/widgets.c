#include "ui/widgets.h"

#include "ui/finger_list.h"

/// All sizes here are in the interface's units.
#define KEYCAP_HEIGHT 24
#define KEYCAP_TEXT 13
#define KEYCAP_PADDING 6
#define KEYCAP_ROUNDING 5
#define CHEVRON_TIP 2.5
#define CHEVRON_BARB 7
#define CHEVRON_WIDTH 2
#define TIGHTEST_LIST_ROW 30
#define MORE_ARROW_HEIGHT 18
#define PANEL_ROW_HEIGHT 27
#define PANEL_HEADING_TEXT 16
#define CELL_GAP 3
#define CELL_CAPTION 18
#define CELL_TEXT 13
#define CELL_FRAME 3
#define SCROLL_BAR_GAP 3
#define SCROLL_BAR_WIDTH 4
#define SHORTEST_SCROLL_BAR 8

/// Shares of a label's size: the least that it shrinks to, and its middle's depth below its top.
#define SMALLEST_LABEL 0.7
#define LABEL_MIDDLE 0.62

/// In the interface's units, for fingers.
#define FINGER_ROW_GAP 2
#define FINGER_ROUNDING 10
#define TILE_TEXT 16
#define TILE_DETAIL_TEXT 13
#define TILE_PADDING 8
#define WRAPPED_LABEL 14
#define SMALLEST_WRAPPED_LABEL 12

/// For fingers, a label takes two lines if it would shrink past this share of its size.
#define SMALLEST_UNWRAPPED_LABEL 0.87

/// The share of a crowded button that its detail may always have.
#define DETAIL_SHARE 0.4

/// Keeps a row that just fits from being lost to rounding.
#define ROW_SLACK 1e-6

/// All that makes a menu's rows look different from a panel's.
typedef struct RowStyle {
    double padding, rounding;
    bool shows_hover;
    bool is_tile; ///< A button's label is centred, with its detail under it.
    double button_text, detail_text;
    double detail_padding; ///< The room that a detail takes, beyond its text's width.
    double detail_gap;     ///< The part of that which always stays empty.
    double name_text, value_text;
    double value_start; ///< As a share of the row's width.
    double value_padding, arrow_width;
    AzColor name_color, value_color, arrow_color;
} RowStyle;

static RowStyle list_style(void)
{
    return (RowStyle){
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

static RowStyle panel_style(void)
{
    return (RowStyle){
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

static RowStyle adapt(const AzUi *ui, RowStyle style)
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

static bool shows_point(const AzUi *ui, AzVec2 point)
{
    return ui->clip.width <= 0 || az_rect_contains(ui->clip, point);
}

static bool lies_within(AzRect rect, AzRect area)
{
    area = az_rect_inset(area, -1, -1);
    return az_rect_contains(area, (AzVec2){rect.x, rect.y}) &&
           az_rect_contains(area, (AzVec2){rect.x + rect.width, rect.y + rect.height});
}

void az_ui_log_target(const AzUi *ui, AzRect rect)
{
    if (ui->screen.for_fingers && (ui->clip.width <= 0 || lies_within(rect, ui->clip))) {
        az_widget_log_add(ui->log, AZ_TARGET_LABEL, rect);
    }
}

bool az_ui_clicked(AzUi *ui, AzRect rect)
{
    az_ui_log_target(ui, rect);
    if (ui->menu_step != AZ_MENU_CLICK || !az_rect_contains(rect, ui->pointer) ||
        !shows_point(ui, ui->pointer)) {
        return false;
    }
    ui->menu_step = AZ_MENU_NONE;
    return true;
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

// Returns false, and draws nothing, if one line will do or two do not fit.
static bool draw_wrapped_label(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style)
{
    double least = SMALLEST_UNWRAPPED_LABEL * style.size * ui->scale;
    style.size = az_min(style.size, WRAPPED_LABEL) * ui->scale;
    if (!strchr(text, ' ') || rect.height < 2 * AZ_LINE_HEIGHT * style.size ||
        az_canvas_text_width(ui->canvas, text, least) <= rect.width) {
        return false;
    }
    style = az_canvas_fit_text(ui->canvas, rect, text, style, SMALLEST_WRAPPED_LABEL * ui->scale);
    rect.y += (rect.height - az_canvas_text_height(ui->canvas, rect.width, text, style)) / 2;
    az_canvas_text(ui->canvas, rect, text, style);
    return true;
}

void az_ui_label(const AzUi *ui, AzRect rect, const char *text, AzTextStyle style)
{
    if (shows_point(ui, az_rect_middle(rect))) {
        az_widget_log_add(ui->log, text, rect);
    }
    if (ui->screen.for_fingers && draw_wrapped_label(ui, rect, text, style)) {
        return;
    }
    double smallest = SMALLEST_LABEL * style.size * ui->scale;
    style.size = round(style.size * ui->scale);
    while (style.size > smallest &&
           az_canvas_text_width(ui->canvas, text, style.size) > rect.width) {
        style.size--;
    }
    rect.y += rect.height / 2 - LABEL_MIDDLE * style.size;
    az_canvas_text(ui->canvas, rect, text, style);
}

const char *az_ui_key_name(const AzUi *ui, SDL_Scancode key)
{
    SDL_Keycode code = SDL_GetKeyFromScancode(key);
    bool is_character = code > SDLK_SPACE && code != SDLK_DELETE && !(code & SDLK_SCANCODE_MASK);
    bool can_show = is_character && az_canvas_can_draw(ui->canvas, SDL_GetKeyName(code));
    return az_word(ui->words, "key", can_show ? SDL_GetKeyName(code) : SDL_GetScancodeName(key));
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
                  az_canvas_text_width(ui->canvas, name, KEYCAP_TEXT * ui->scale) +
                      2 * KEYCAP_PADDING * ui->scale);
}

void az_ui_keycap(const AzUi *ui, AzVec2 at, const char *name)
{
    double height = KEYCAP_HEIGHT * ui->scale;
    AzRect cap = {at.x, at.y - height / 2, az_ui_keycap_width(ui, name), height};
    az_canvas_box(ui->canvas, cap,
                  ui->device == AZ_GAMEPAD ? height / 2 : KEYCAP_ROUNDING * ui->scale, AZ_BONE);
    az_ui_label(ui, cap, name, (AzTextStyle){KEYCAP_TEXT, AZ_INK, .align = AZ_ALIGN_CENTRE});
}

void az_ui_chevron(const AzUi *ui, AzVec2 at, AzVec2 direction, AzColor color)
{
    AzVec2 tip = az_add2(at, az_scale2(direction, CHEVRON_TIP * ui->scale));
    for (int side = -1; side <= 1; side += 2) {
        AzVec2 barb =
            az_scale2(az_rotate2(direction, az_bearing(135 * side)), CHEVRON_BARB * ui->scale);
        az_canvas_line(ui->canvas, tip, az_add2(tip, barb), CHEVRON_WIDTH * ui->scale, color);
    }
}

/// One row of either column, as it is to be drawn.
typedef struct Row {
    AzUi *ui;
    RowStyle style;
    AzRect rect;
    bool lit;
    AzColor fill; ///< While it is not lit. Zeroed for none.
} Row;

static AzColor ink(const Row *row, AzColor usual)
{
    return row->lit ? AZ_INK : usual;
}

static void draw_bar(const Row *row)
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

static void draw_tile_texts(const Row *row, const char *label, const char *detail)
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

// Returns whether it was clicked.
static bool draw_button(const Row *row, const char *label, const char *detail)
{
    AzUi *ui = row->ui;
    const RowStyle *style = &row->style;
    draw_bar(row);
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
static bool draw_arrow(const Row *row, const char *label, AzRect rect, int way)
{
    draw_bar(&(Row){.ui = row->ui, .style = row->style, .rect = rect});
    az_ui_chevron(row->ui, az_rect_middle(rect), (AzVec2){way, 0},
                  ink(row, row->style.arrow_color));
    log_part(row->ui, way < 0 ? "{} <" : "{} >", label, rect);
    return az_ui_clicked(row->ui, rect);
}

static AzValueClick draw_value(const Row *row, AzValueDesc desc)
{
    AzUi *ui = row->ui;
    const RowStyle *style = &row->style;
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
    Row value = {.ui = ui,
                 .style = *style,
                 .rect = box,
                 .lit = row->lit || desc.is_typed_into,
                 .fill = AZ_PANEL};
    if (desc.has_box) {
        draw_bar(&value);
    }
    az_ui_label(ui, az_rect_inset(box, value_pad, 0), desc.value,
                (AzTextStyle){.size = style->value_text,
                              .color = ink(&value, desc.is_faint ? AZ_MIST : style->value_color),
                              .align = AZ_ALIGN_CENTRE});
    log_part(ui, "{} =", desc.label, box);
    click.on_value = az_ui_clicked(ui, box);
    return click;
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
    list->shown = (int)az_clamp(room / list->row_height + ROW_SLACK, 1, list->count);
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
static Row begin_list_row(const AzList *list, int index)
{
    AzUi *ui = list->ui;
    bool has_focus = list->focus->row == index;
    Row row = {.ui = ui,
               .style = adapt(ui, list_style()),
               .rect = az_list_rect(list, index),
               .lit = has_focus && (!list->idle || ui->device == AZ_TOUCHSCREEN),
               .fill = has_focus ? AZ_PANEL : (AzColor){0}};
    if (ui->screen.for_fingers && row.rect.width > 0) {
        row.fill = list->is_on_card ? AZ_DIM : AZ_PANEL;
        row.style.is_tile = list->columns > 1 || list->may_split;
        if (!lies_within(row.rect, list->area)) {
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
    Row button = begin_list_row(list, row);
    if (button.rect.width == 0) {
        return false;
    }
    bool chosen = draw_button(&button, label, detail) ||
                  (button.lit && list->ui->menu_step == AZ_MENU_ACCEPT);
    end_list_row(list->ui);
    list->ui->chose |= chosen;
    return chosen;
}

AzStep az_list_stepper(const AzList *list, int row, const char *label, const char *value)
{
    AzUi *ui = list->ui;
    Row stepper = begin_list_row(list, row);
    if (stepper.rect.width == 0) {
        return (AzStep){0};
    }
    stepper.lit = stepper.lit && ui->device != AZ_TOUCHSCREEN;
    draw_bar(&stepper);
    AzValueClick click =
        draw_value(&stepper, (AzValueDesc){.label = label, .value = value, .has_arrows = true});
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
    return (int)az_max(1, panel->area.height / panel_row_height(panel) + ROW_SLACK);
}

bool az_panel_shows_next_row(const AzPanel *panel)
{
    return panel->count >= panel->first_row &&
           panel->count < panel->first_row + rows_that_fit(panel);
}

// Returns false if the row is scrolled out of sight.
static bool add_panel_row(AzPanel *panel, Row *row)
{
    bool shows = az_panel_shows_next_row(panel);
    double height = panel_row_height(panel);
    double top = panel->area.y + (panel->count - panel->first_row) * height;
    *row = (Row){.ui = panel->ui,
                 .style = adapt(panel->ui, panel_style()),
                 .rect = {panel->area.x, top, panel->area.width, height}};
    panel->count++;
    return shows;
}

void az_panel_heading(AzPanel *panel, const char *text)
{
    Row row;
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
    Row row;
    if (!add_panel_row(panel, &row)) {
        return false;
    }
    row.lit = lit;
    row.fill = row.ui->screen.for_fingers ? AZ_PANEL : row.fill;
    return draw_button(&row, label, detail);
}

AzValueClick az_panel_value(AzPanel *panel, AzValueDesc desc)
{
    Row row;
    return add_panel_row(panel, &row) ? draw_value(&row, desc) : (AzValueClick){0};
}

// Its width is 0 unless all of it shows.
static AzRect add_panel_rows(AzPanel *panel, int count)
{
    Row first;
    bool shows = add_panel_row(panel, &first);
    for (int i = 1; i < count; i++) {
        shows &= add_panel_row(panel, &(Row){0});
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
