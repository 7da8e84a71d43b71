// The list of maps, beside a view of the chosen one.
#pragma once

#include "ui/layout.h"

typedef struct AzMenuEntry {
    char *path, *title;
    const char *group;
} AzMenuEntry;

/// Starts zeroed.
typedef struct AzMenu {
    AZ_ARRAY(AzMenuEntry) entries;
    int chosen;
    int top; ///< The first entry that shows.
} AzMenu;

/// Lists the maps in a folder under the heading `group`, which is borrowed.
void az_menu_add_folder(AzMenu *menu, const char *folder, const char *group);

void az_menu_release(AzMenu *menu);

/// Moves the choice, stopping at the ends.
void az_menu_move(AzMenu *menu, int steps);

/// The entry that was last drawn under a point, or AZ_NONE.
int az_menu_entry_at(const AzMenu *menu, AzScreen screen, AzVec2 point);

/// Where the chosen map is shown.
AzRect az_menu_view_area(AzScreen screen);

/// Scrolls to keep the choice in sight.
void az_menu_draw(AzMenu *menu, AzCanvas *canvas, AzScreen screen);
