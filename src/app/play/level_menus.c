#include "app/play/level_menus.h"

/// In the interface's units.
#define WIN_BUTTON_HEIGHT 34

static void add_way_out(AzMenu *menu, AzLevelFacts facts)
{
    az_menu_add(menu, facts.is_endless ? "endless" : "levels", AZ_ITEM_LEVELS);
}

AzMenu az_level_pause_menu(AzLevelFacts facts)
{
    AzMenu menu = {0};
    az_menu_add(&menu, "resume", AZ_ITEM_RESUME);
    az_menu_add(&menu, "restart", AZ_ITEM_RESTART);
    if (facts.has_hint) {
        az_menu_add(&menu, "hint", AZ_ITEM_HINT);
    }
    if (facts.offers_solution) {
        az_menu_add(&menu, "solution", AZ_ITEM_SOLUTION);
    }
    if (facts.has_next) {
        az_menu_add(&menu, "skip", AZ_ITEM_NEXT);
    }
    if (facts.is_endless) {
        az_menu_add(&menu, "another", AZ_ITEM_ANOTHER);
    }
    if (facts.is_endless || facts.is_from_link) {
        az_menu_add(&menu, "keep", AZ_ITEM_KEEP);
    }
    if (facts.is_trial || facts.device != AZ_GAMEPAD) { // A pad cannot work the editor.
        az_menu_add(&menu, "edit", AZ_ITEM_EDIT);
    }
    if (!facts.is_trial) {
        add_way_out(&menu, facts);
    }
    if (facts.can_link) {
        az_menu_add(&menu, "copyLink", AZ_ITEM_COPY_LINK);
    }
    az_menu_add(&menu, "screenshot", AZ_ITEM_SCREENSHOT);
    if (facts.is_inspecting || facts.device != AZ_TOUCHSCREEN) { // It needs a pointer that hovers.
        az_menu_add(&menu, "inspector", AZ_ITEM_INSPECTOR);
    }
    return menu;
}

static AzMenu win_menu(AzLevelFacts facts)
{
    AzMenu menu = {.is_on_card = true};
    if (facts.is_trial) {
        az_menu_add(&menu, "edit", AZ_ITEM_EDIT);
        return menu;
    }
    if (facts.is_watching) {
        az_menu_add(&menu, "resume", AZ_ITEM_RESUME);
    }
    if (facts.is_last && !facts.is_watching) {
        az_menu_add(&menu, "ending", AZ_ITEM_ENDING);
    }
    if (facts.has_next) {
        az_menu_add(&menu, "next", AZ_ITEM_NEXT);
    }
    if (facts.is_endless) {
        az_menu_add(&menu, "another", AZ_ITEM_ANOTHER);
    }
    if (facts.is_endless || facts.is_from_link) {
        az_menu_add(&menu, "keep", AZ_ITEM_KEEP);
    }
    if (facts.is_endless && facts.offers_solution && !facts.is_watching) {
        az_menu_add(&menu, "solution", AZ_ITEM_SOLUTION);
    }
    add_way_out(&menu, facts);
    return menu;
}

int az_level_run_win_card(AzUi *ui, AzCards *cards, AzLevelFacts facts, const char *remark,
                          AzFocus *focus)
{
    const char *heading = facts.is_last ? "finished" : "solved";
    AzMenu menu = win_menu(facts);
    double height = ui->screen.for_fingers ? az_cards_finger_buttons_height(cards, menu.count)
                                           : WIN_BUTTON_HEIGHT * menu.count * ui->scale;
    AzCard card = {
        .heading = az_word(ui->words, "win", facts.is_watching ? "watched" : heading),
        .text = remark ? remark : "",
        // One more pixel, so that rounding cannot make the buttons scroll.
        .extra = height + 1,
    };
    return az_menu_run(ui, &menu, focus, az_cards_add(cards, &card));
}
