#include "ui/menus.h"

#define BUTTON_HEIGHT 42

AzChoice az_menu_buttons(AzUi *ui, AzFocus *focus, AzRect area, unsigned offers, const char *detail)
{
    static const char *const names[AZ_CHOICE_COUNT] = {
        "",     "back", "play", "continue", "resume",   "restart",  "hint", "solution",
        "skip", "next", "edit", "levels",   "settings", "controls", "quit"};
    AzList list = {ui, focus, area, 0, BUTTON_HEIGHT};
    for (int choice = 0; choice < AZ_CHOICE_COUNT; choice++) {
        list.count += (offers & AZ_OFFERS(choice)) != 0;
    }
    az_list_begin(&list);
    AzChoice chosen = ui->nudge == AZ_NUDGE_BACK ? AZ_CHOICE_BACK : AZ_CHOICE_NONE;
    for (int choice = 0, row = 0; choice < AZ_CHOICE_COUNT; choice++) {
        if (offers & AZ_OFFERS(choice)) {
            bool pressed = az_list_button(&list, row, az_word(ui->words, "menu", names[choice]),
                                          row == 0 ? detail : NULL);
            chosen = pressed ? (AzChoice)choice : chosen;
            row++;
        }
    }
    return chosen;
}

AzRect az_menu_heading(const AzUi *ui, const char *over, const char *heading)
{
    AzRect column = az_layout_column(ui->screen, ui->scale);
    AzRect text = az_rect_inset(column, 14 * ui->scale, 0);
    text.y += az_ui_text(ui, text, over, (AzTextStyle){15, .color = AZ_MIST});
    text.height = 44 * ui->scale;
    az_ui_label(ui, text, heading, (AzTextStyle){32, .color = AZ_BONE});
    return az_rect_below(column, text.y + text.height + 18 * ui->scale);
}

AzChoice az_title_page(AzUi *ui, AzFocus *focus, const char *resume)
{
    AzRect column = az_layout_column(ui->screen, ui->scale);
    AzRect text = az_rect_inset(column, 14 * ui->scale, 0);
    text.y += az_max(0, (column.height - 340 * ui->scale) / 2);
    text.y += az_ui_text(ui, text, "Azimuth", (AzTextStyle){66, .color = AZ_CREAM});
    text.y += az_ui_text(ui, text, az_word(ui->words, "title", "motto"),
                         (AzTextStyle){17, AZ_MIST, .max_lines = 2});
    unsigned offers = AZ_OFFERS(resume ? AZ_CHOICE_CONTINUE : AZ_CHOICE_PLAY) |
                      AZ_OFFERS(AZ_CHOICE_LEVELS) | AZ_OFFERS(AZ_CHOICE_SETTINGS) |
                      AZ_OFFERS(AZ_CHOICE_CONTROLS) | AZ_OFFERS(AZ_CHOICE_QUIT);
    return az_menu_buttons(ui, focus, az_rect_below(column, text.y + 30 * ui->scale), offers,
                           resume);
}
