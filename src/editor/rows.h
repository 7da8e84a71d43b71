// The editor's panels are columns of small rows, which scroll if they do not all fit.
#pragma once

#include "ui/widgets.h"

typedef struct AzRows {
    AzUi *ui;
    AzRect area;
    int first; ///< The first that shows.
    int count; ///< So far.
} AzRows;

/// How many show at once.
int az_rows_room(const AzRows *rows);

void az_row_heading(AzRows *rows, const char *text);

/// `detail` may be NULL. Returns whether it was clicked.
bool az_row_button(AzRows *rows, const char *label, const char *detail, bool lit);

typedef struct AzRowDesc {
    const char *label, *value;
    bool steps; ///< It has an arrow on each side of its value.
    bool faint, lit;
    bool bare; ///< It cannot be typed into, so it has no box.
} AzRowDesc;

typedef struct AzRowClick {
    int steps;
    bool on_value;
} AzRowClick;

AzRowClick az_row_value(AzRows *rows, AzRowDesc desc);

/// Marks a column that goes on, and keeps `*first` within it.
void az_rows_finish(const AzRows *rows, int *first);
