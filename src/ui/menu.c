#include "ui/menu.h"

#include "ui/text_box.h"

#include <assert.h>

/// In the interface's units.
#define BUTTON_HEIGHT 42
#define TALLEST_HEADING 80

AzMenuItem *az_menu_add(AzMenu *menu, const char *name, int id)
{
    assert(menu->count < AZ_MOST_MENU_ITEMS);
    AzMenuItem *item = &menu->items[menu->count++];
    *item = (AzMenuItem){.name = name, .id = id};
    return item;
}

int az_menu_run(AzUi *ui, const AzMenu *menu, AzFocus *focus, AzRect area)
{
    AzList list = {
        .ui = ui, .focus = focus, .area = area, .count = menu->count, .row_height = BUTTON_HEIGHT};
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

AzRect az_menu_heading(const AzUi *ui, const char *over, const char *heading)
{
    AzRect column = az_layout_column(ui->screen, ui->scale);
    AzRect text = az_rect_inset(column, 14 * ui->scale, 0);
    text.y += az_ui_text(ui, text, over, (AzTextStyle){15, .color = AZ_MIST});
    AzTextBox fitted =
        az_text_box_fit(ui, heading, (AzVec2){text.width, TALLEST_HEADING * ui->scale},
                        (AzTextStyle){.size = 32, .color = AZ_BONE});
    az_text_box_draw(ui, &fitted, (AzVec2){text.x, text.y});
    return az_rect_below(column, text.y + fitted.height + 18 * ui->scale);
}

bool az_menu_back_row(const AzList *list)
{
    const char *label = az_word(list->ui->words, "menu", "back");
    return az_list_button(list, list->count - 1, label, NULL) ||
           list->ui->menu_step == AZ_MENU_BACK;
}
