// A short menu: a column of buttons, each known by its text's name.
#pragma once

#include "ui/widgets.h"

enum {
    AZ_MOST_MENU_ITEMS = 16
};

typedef struct AzMenuItem {
    const char *name;   ///< The language files have "menu.NAME".
    int id;             ///< What az_menu_run returns for it.
    const char *detail; ///< Shown at its right. May be NULL.
} AzMenuItem;

/// Starts zeroed, and is filled afresh for each frame.
typedef struct AzMenu {
    AzMenuItem items[AZ_MOST_MENU_ITEMS];
    int count;
} AzMenu;

/// Returns the new item, so that it can be given a detail.
AzMenuItem *az_menu_add(AzMenu *menu, const char *name, int id);

/// Draws it and answers the frame's input. Returns the id of the item chosen, or AZ_NONE.
int az_menu_run(AzUi *ui, const AzMenu *menu, AzFocus *focus, AzRect area);

/// Draws a heading at the top of the menu's column, with a smaller line over it. Returns the room
/// that is left.
AzRect az_menu_heading(const AzUi *ui, const char *over, const char *heading);

/// Draws a list's last row as "Back". Returns whether the player chose it, or pressed "back".
bool az_menu_back_row(const AzList *list);
