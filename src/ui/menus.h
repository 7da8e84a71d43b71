// The short menus, each of which is a column of buttons beside a world.
#pragma once

#include "ui/widgets.h"

typedef enum AzChoice {
    AZ_CHOICE_NONE,
    AZ_CHOICE_BACK,
    AZ_CHOICE_PLAY,
    AZ_CHOICE_CONTINUE,
    AZ_CHOICE_RESUME,
    AZ_CHOICE_RESTART,
    AZ_CHOICE_HINT,
    AZ_CHOICE_SOLUTION,
    AZ_CHOICE_SKIP,
    AZ_CHOICE_NEXT,
    AZ_CHOICE_EDIT,
    AZ_CHOICE_LEVELS,
    AZ_CHOICE_SETTINGS,
    AZ_CHOICE_CONTROLS,
    AZ_CHOICE_QUIT,
    AZ_CHOICE_COUNT
} AzChoice;

#define AZ_OFFERS(choice) (1U << (choice))

/// A button for each choice that is offered, in the order above. `detail` goes beside the first.
AzChoice az_menu_buttons(AzUi *ui, AzFocus *focus, AzRect area, unsigned offers,
                         const char *detail);

/// Draws a page's heading at the top of the column, and returns the room that is left.
AzRect az_menu_heading(const AzUi *ui, const char *over, const char *heading);

/// `resume` is the title of the level to continue with, or NULL for a first game.
AzChoice az_title_page(AzUi *ui, AzFocus *focus, const char *resume);
