// A column of small rows that is only for the pointer, as at the editor's sides.
#pragma once

#include "ui/row.h"

/// Rows are added one after another, and scroll if they do not all fit.
typedef struct AzPanel {
    AzUi *ui;
    AzRect area;
    int first_row;   ///< The first that shows.
    int count;       ///< So far.
    int rows_to_fit; ///< Rows are made lower, if need be, until this many fit.
} AzPanel;

void az_panel_heading(AzPanel *panel, const char *text);

/// An empty row.
void az_panel_gap(AzPanel *panel);

/// `detail` may be NULL. Returns whether it was clicked.
bool az_panel_button(AzPanel *panel, const char *label, const char *detail, bool lit);

AzValueClick az_panel_value(AzPanel *panel, AzValueDesc desc);

/// Rows of pictures in a panel, which are added one after another.
typedef struct AzGrid {
    AzPanel *panel;
    int columns;
    int rows_high; ///< A cell's height, in the panel's rows. With 1 there is no room for captions.
    int count;     ///< So far.
    AzRect line;   ///< Of the last cell.
} AzGrid;

typedef struct AzGridCell {
    AzRect picture; ///< For the caller to fill. Its width is 0 if it is scrolled out of sight.
    bool clicked;
} AzGridCell;

AzGridCell az_grid_add(AzGrid *grid, const char *label, bool lit);

/// Whether the next row is in sight. If not, one that takes work to prepare can be a gap instead.
bool az_panel_shows_next_row(const AzPanel *panel);

/// Draws the scroll bar, if the rows do not all fit. Returns `first_row`, brought within them.
int az_panel_end(const AzPanel *panel);
