#include "ui/menu.h"

#include "ui/text_box.h"

#include <assert.h>

/// In the interface's units.
#define TALLEST_HEADING 80
#define MARGIN 30
#define TEXT_INSET 14
#define PANE_LIST_WIDTH 280
#define CENTRED_WIDTH 560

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
                   .row_height = AZ_MENU_ROW_HEIGHT};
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

// Returns the room that is left under it.
static AzRect draw_heading(const AzUi *ui, AzRect room, const char *heading)
{
    AzRect text = az_rect_inset(room, TEXT_INSET * ui->scale, 0);
    AzTextBox fitted =
        az_text_box_fit(ui, heading, (AzVec2){text.width, TALLEST_HEADING * ui->scale},
                        (AzTextStyle){.size = 32, .color = AZ_BONE});
    az_text_box_draw(ui, &fitted, (AzVec2){text.x, text.y});
    return az_rect_below(room, text.y + fitted.height + 18 * ui->scale);
}

AzRect az_menu_heading(const AzUi *ui, const char *over, const char *heading)
{
    AzRect column = az_layout_column(ui->screen, ui->scale);
    double height = az_ui_text(ui, az_rect_inset(column, TEXT_INSET * ui->scale, 0), over,
                               (AzTextStyle){15, .color = AZ_MIST});
    return draw_heading(ui, az_rect_below(column, column.y + height), heading);
}

AzRect az_menu_banner(const AzUi *ui, const char *heading, const char *under, double height)
{
    AzRect column = az_layout_column(ui->screen, ui->scale);
    AzRect text = az_rect_inset(column, TEXT_INSET * ui->scale, 0);
    text.y += az_max(0, (column.height - height * ui->scale) / 2);
    text.y += az_ui_text(ui, text, heading, (AzTextStyle){.size = 66, .color = AZ_CREAM});
    text.y +=
        az_ui_text(ui, text, under, (AzTextStyle){.size = 17, .color = AZ_MIST, .max_lines = 3});
    return az_rect_below(column, text.y + MARGIN * ui->scale);
}

static AzRect within_margins(const AzUi *ui)
{
    double margin = MARGIN * ui->scale;
    return az_rect_inset((AzRect){0, 0, ui->screen.width, ui->screen.height}, margin, margin);
}

AzPanes az_menu_panes(const AzUi *ui, const char *heading)
{
    AzRect page = within_margins(ui);
    page = az_rect_inset(page, az_max(0, (page.width - 2 * page.height) / 2), 0);
    double width = az_min(PANE_LIST_WIDTH * ui->scale, 0.36 * page.width);
    double taken = width + MARGIN * ui->scale;
    return (AzPanes){.list =
                         draw_heading(ui, (AzRect){page.x, page.y, width, page.height}, heading),
                     .beside = {page.x + taken, page.y, page.width - taken, page.height}};
}

AzRect az_menu_centred(const AzUi *ui, const char *heading, double height)
{
    AzRect page = within_margins(ui);
    page = az_rect_inset(page, az_max(0, (page.width - CENTRED_WIDTH * ui->scale) / 2),
                         az_max(0, (page.height - height * ui->scale) / 2));
    return draw_heading(ui, page, heading);
}

AzRect az_menu_paragraph(const AzUi *ui, AzRect room, const char *text, AzColor color)
{
    double inset = TEXT_INSET * ui->scale;
    AzTextBox fitted = az_text_box_fit(ui, text, (AzVec2){room.width - 2 * inset, room.height / 3},
                                       (AzTextStyle){.size = 16, .color = color});
    az_text_box_draw(ui, &fitted, (AzVec2){room.x + inset, room.y});
    return az_rect_below(room, room.y + fitted.height + inset);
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
