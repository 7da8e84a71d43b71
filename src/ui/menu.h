// A short menu: a column of buttons, each known by its text's name.
#pragma once

#include "ui/list.h"

enum {
    AZ_MOST_MENU_ITEMS = 16,
    AZ_MENU_ROW_HEIGHT = 42 ///< In the interface's units.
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
    bool is_on_card;
} AzMenu;

/// Returns the new item, so that it can be given a detail.
AzMenuItem *az_menu_add(AzMenu *menu, const char *name, int id);

/// Draws it and answers the frame's input. Returns the id of the item chosen, or AZ_NONE.
int az_menu_run(AzUi *ui, const AzMenu *menu, AzFocus *focus, AzRect area);

/// Draws an arrow for fingers, AZ_FINGER_ROW units square. Returns whether it was clicked.
bool az_menu_back_button(AzUi *ui, AzVec2 corner);

/// Draws a heading at the top of the menu's column, with a smaller line over it. Returns the room
/// that is left. For fingers, this and the other pages' headings have a button that makes the
/// frame's step "back".
AzRect az_menu_heading(AzUi *ui, const char *over, const char *heading);

/// Draws a very large heading over a smaller text, so that a page `height` units high would be in
/// the middle of the menu's column. Returns the room that is left.
AzRect az_menu_banner(const AzUi *ui, const char *heading, const char *under, double height);

typedef struct AzPanes {
    AzRect list, beside;
} AzPanes;

/// Draws the heading of a page that has a narrow list, and a wide pane beside it. For fingers in a
/// tall window, the list is one row above that.
AzPanes az_menu_panes(AzUi *ui, const char *heading);

/// Draws the heading of a page that is one column in the middle of the window, `height` units high
/// at most. Returns the room that is left.
AzRect az_menu_centred(AzUi *ui, const char *heading, double height);

/// Draws as much small text as fits in a third of the room. Returns what is left.
AzRect az_menu_paragraph(const AzUi *ui, AzRect room, const char *text, AzColor color);

/// Draws the last row of a list that `has_back`. Returns whether the player chose it, or pressed
/// "back".
bool az_menu_back_row(const AzList *list);

/// Draws a short message at the bottom of the window.
void az_menu_draw_news(const AzUi *ui, const char *text);
