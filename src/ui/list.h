// A column of rows with a focus, which keys and pads move. Menus are made of these.
#pragma once

#include "ui/widgets.h"

/// Where the player is in a page. Starts zeroed.
typedef struct AzFocus {
    int row;
    int top;         ///< The first row that shows,
    AzScroll scroll; ///< or for fingers, the first pixel.
} AzFocus;

/// A menu's column of rows, which scrolls to keep the focus in sight. For fingers, one that has the
/// height of a single row runs sideways.
typedef struct AzList {
    AzUi *ui;
    AzFocus *focus;
    AzRect area;
    int count;
    double row_height; ///< In the interface's units. It shrinks a little before the list scrolls.
    bool idle;         ///< The keys are busy elsewhere, so only the pointer works it.
    bool has_back;     ///< Its last row is "Back", which fingers have in the heading instead.
    bool is_on_card;   ///< So its rows need another colour, to show.
    bool may_split;    ///< For fingers, it takes two columns before it scrolls.

    // az_list_begin fills these in.
    int shown; ///< How many rows are in sight, or for fingers how many there are to scroll through.
    int columns;        ///< This and the rest are for fingers.
    AzVec2 cell;        ///< A row's size in pixels.
    bool first_is_wide; ///< The first row spans both columns.
} AzList;

/// Moves the focus as the menu step and the pointer say. Call it once, before the rows.
void az_list_begin(AzList *list);

/// Its width is 0 if it is scrolled out of sight.
AzRect az_list_rect(const AzList *list, int row);

/// Draws a row. `detail` may be NULL. Returns whether it was chosen.
bool az_list_button(const AzList *list, int row, const char *label, const char *detail);

typedef struct AzStep {
    int steps;
    bool wraps; ///< It was "accept", which goes round the values.
} AzStep;

/// Draws a row with a value between two arrows.
AzStep az_list_stepper(const AzList *list, int row, const char *label, const char *value);
