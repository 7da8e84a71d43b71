#include "ui/menu.h"

#include "ui/button_icons.h"
#include "ui/text_box.h"

#include <assert.h>

/// In the interface's units.
#define TALLEST_HEADING 80
#define MARGIN 30
#define TEXT_INSET 14
#define PANE_LIST_WIDTH 280
#define CENTRED_WIDTH 560

/// The same, for fingers.
#define FINGER_HEADING 52
#define FINGER_CENTRED_WIDTH 640
#define FINGER_GAP 10
#define TABS_HEIGHT 56

/// A page with a banner is this much lower for fingers, which have its menu in two columns.
#define FINGER_BANNER_SHARE 0.82

AzMenuItem *az_menu_add(AzMenu *menu, const char *name, int id)
{
    assert(menu->count < AZ_MOST_MENU_ITEMS);
    AzMenuItem *item = &menu->items[menu->count++];
    *item = (AzMenuItem){.name = name, .id = id};
    return item;
}

int az_menu_run(AzUi *ui, const AzMenu *menu, AzFocus *focus, AzRect area)
{
    AzList list = {.ui = ui,
                   .focus = focus,
                   .area = area,
                   .count = menu->count,
                   .row_height = AZ_MENU_ROW_HEIGHT,
                   .is_on_card = menu->is_on_card,
                   .may_split = true};
    az_list_begin(&list);
    int chosen = AZ_NONE;
    for (int row = 0; row < menu->count; row++) {
        const AzMenuItem *item = &menu->items[row];
        if (az_list_button(&list, row, az_word(ui->words, "menu", item->name), item->detail)) {
            chosen = item->id;
        }
    }
    return chosen;
}

bool az_menu_back_button(AzUi *ui, AzVec2 corner)
{
    AzRect button = {corner.x, corner.y, AZ_FINGER_ROW * ui->scale, AZ_FINGER_ROW * ui->scale};
    AzVec2 middle = az_rect_middle(button);
    az_draw_dot(ui->canvas, middle, AZ_FINGER_SIZE * ui->scale / 2,
                az_rect_contains(button, ui->pointer) ? AZ_DIM : AZ_PANEL);
    az_button_icon_draw(ui, AZ_ICON_BACK, middle, AZ_BONE);
    az_widget_log_add(ui->log, az_word(ui->words, "menu", "back"), button);
    return az_ui_clicked(ui, button);
}

// These two return the room that is left under the heading.
static AzRect draw_finger_heading(AzUi *ui, AzRect room, const char *over, const char *heading)
{
    double side = AZ_FINGER_ROW * ui->scale;
    if (az_menu_back_button(ui, (AzVec2){room.x, room.y})) {
        ui->menu_step = AZ_MENU_BACK;
        ui->chose = true;
    }
    double indent = side + FINGER_GAP * ui->scale;
    AzRect text = {room.x + indent, room.y, room.width - indent, side};
    if (*over) {
        AzRect top = {text.x, text.y, text.width, 0.4 * side};
        az_ui_label(ui, top, over, (AzTextStyle){.size = 13, .color = AZ_MIST});
        text = az_rect_below(text, top.y + top.height);
    }
    az_ui_label(ui, text, heading, (AzTextStyle){.size = *over ? 21 : 24, .color = AZ_BONE});
    return az_rect_below(room, room.y + FINGER_HEADING * ui->scale);
}

static AzRect draw_heading(AzUi *ui, AzRect room, const char *heading)
{
    if (ui->screen.for_fingers) {
        return draw_finger_heading(ui, room, "", heading);
    }
    AzRect text = az_rect_inset(room, TEXT_INSET * ui->scale, 0);
    AzTextBox fitted =
        az_text_box_fit(ui, heading, (AzVec2){text.width, TALLEST_HEADING * ui->scale},
                        (AzTextStyle){.size = 32, .color = AZ_BONE});
    az_text_box_draw(ui, &fitted, (AzVec2){text.x, text.y});
    return az_rect_below(room, text.y + fitted.height + 18 * ui->scale);
}

AzRect az_menu_heading(AzUi *ui, const char *over, const char *heading)
{
    AzRect column = az_layout_column(ui->screen, ui->scale);
    if (ui->screen.for_fingers) {
        return draw_finger_heading(ui, column, over, heading);
    }
    double height = az_ui_text(ui, az_rect_inset(column, TEXT_INSET * ui->scale, 0), over,
                               (AzTextStyle){15, .color = AZ_MIST});
    return draw_heading(ui, az_rect_below(column, column.y + height), heading);
}

AzRect az_menu_banner(const AzUi *ui, const char *heading, const char *under, double height)
{
    AzRect column = az_layout_column(ui->screen, ui->scale);
    AzRect text = az_rect_inset(column, TEXT_INSET * ui->scale, 0);
    AzTextStyle large = {.size = 66, .color = AZ_CREAM};
    AzTextStyle small = {.size = 17, .color = AZ_MIST, .max_lines = 3};
    double gap = MARGIN;
    if (ui->screen.for_fingers) {
        large.size = az_clamp(column.height / ui->scale / 8, 36, large.size);
        large.align = small.align = AZ_ALIGN_CENTRE;
        small.size = 16;
        gap = large.size / 3;
        height *= FINGER_BANNER_SHARE;
    }
    text.y += az_max(0, (column.height - height * ui->scale) / 2);
    text.y += az_ui_text(ui, text, heading, large);
    text.y += az_ui_text(ui, text, under, small);
    return az_rect_below(column, text.y + gap * ui->scale);
}

static AzRect within_margins(const AzUi *ui)
{
    double margin = az_layout_margin(ui->screen, ui->scale);
    return az_rect_inset((AzRect){0, 0, ui->screen.width, ui->screen.height}, margin, margin);
}

AzPanes az_menu_panes(AzUi *ui, const char *heading)
{
    AzRect page = within_margins(ui);
    if (ui->screen.for_fingers && az_layout_is_tall(ui->screen)) {
        AzRect tabs = draw_heading(ui, page, heading);
        tabs.height = TABS_HEIGHT * ui->scale;
        return (AzPanes){tabs, az_rect_below(page, tabs.y + tabs.height + FINGER_GAP * ui->scale)};
    }
    page = az_rect_inset(page, az_max(0, (page.width - 2 * page.height) / 2), 0);
    double width = az_min(PANE_LIST_WIDTH * ui->scale, 0.36 * page.width);
    double taken = width + az_layout_margin(ui->screen, ui->scale);
    return (AzPanes){.list =
                         draw_heading(ui, (AzRect){page.x, page.y, width, page.height}, heading),
                     .beside = {page.x + taken, page.y, page.width - taken, page.height}};
}

AzRect az_menu_centred(AzUi *ui, const char *heading, double height)
{
    double width = ui->screen.for_fingers ? FINGER_CENTRED_WIDTH : CENTRED_WIDTH;
    AzRect page = within_margins(ui);
    page = az_rect_inset(page, az_max(0, (page.width - width * ui->scale) / 2),
                         az_max(0, (page.height - height * ui->scale) / 2));
    return draw_heading(ui, page, heading);
}

AzRect az_menu_paragraph(const AzUi *ui, AzRect room, const char *text, AzColor color)
{
    double inset = TEXT_INSET * ui->scale;
    AzTextStyle style = {.size = ui->screen.for_fingers ? 15 : 16, .color = color};
    AzTextBox fitted =
        az_text_box_fit(ui, text, (AzVec2){room.width - 2 * inset, room.height / 3}, style);
    az_text_box_draw(ui, &fitted, (AzVec2){room.x + inset, room.y});
    return az_rect_below(room,
                         room.y + fitted.height + (ui->screen.for_fingers ? inset / 2 : inset));
}

bool az_menu_back_row(const AzList *list)
{
    const char *label = az_word(list->ui->words, "menu", "back");
    return az_list_button(list, list->count - 1, label, NULL) ||
           list->ui->menu_step == AZ_MENU_BACK;
}

void az_menu_draw_news(const AzUi *ui, const char *text)
{
    AzRect page = within_margins(ui);
    double inset = TEXT_INSET * ui->scale;
    double height = AZ_MENU_ROW_HEIGHT * ui->scale;
    double width =
        az_min(page.width, az_canvas_text_width(ui->canvas, text, 17 * ui->scale) + 2 * inset);
    AzRect box = {(ui->screen.width - width) / 2, ui->screen.height - inset - height, width,
                  height};
    az_canvas_box(ui->canvas, box, height / 2, AZ_TEAL);
    az_ui_label(ui, az_rect_inset(box, inset, 0), text,
                (AzTextStyle){.size = 16, .color = AZ_INK, .align = AZ_ALIGN_CENTRE});
}
