// The two kinds of row, a button and a value, which lists and panels both draw. For fingers they
// are higher.
#pragma once

#include "ui/widgets.h"

/// Keeps a row that just fits from being lost to rounding.
#define AZ_ROW_SLACK 1e-6

/// All that makes a menu's rows look different from a panel's.
typedef struct AzRowStyle {
    double padding, rounding;
    bool shows_hover;
    bool is_tile; ///< A button's label is centred, with its detail under it.
    double button_text, detail_text;
    double detail_padding; ///< The room that a detail takes, beyond its text's width.
    double detail_gap;     ///< The part of that which always stays empty.
    double name_text, value_text;
    double value_start; ///< As a share of the row's width.
    double value_padding, arrow_width;
    AzColor name_color, value_color, arrow_color;
} AzRowStyle;

/// One row of a list or a panel, as it is to be drawn.
typedef struct AzRow {
    AzUi *ui;
    AzRowStyle style;
    AzRect rect;
    bool lit;
    AzColor fill; ///< While it is not lit. Zeroed for none.
} AzRow;

typedef struct AzValueDesc {
    const char *label, *value;
    bool has_arrows; ///< One on each side of the value.
    bool has_box;    ///< To show that the value can be clicked.
    bool is_faint, is_typed_into;
} AzValueDesc;

typedef struct AzValueClick {
    int steps; ///< −1 or 1 if it was on an arrow.
    bool on_value;
} AzValueClick;

/// The style, changed to suit fingers if the screen is for them.
AzRowStyle az_row_style_for(const AzUi *ui, AzRowStyle style);

void az_row_draw_bar(const AzRow *row);

/// `detail` may be NULL. Returns whether it was clicked.
bool az_row_draw_button(const AzRow *row, const char *label, const char *detail);

AzValueClick az_row_draw_value(const AzRow *row, AzValueDesc desc);
