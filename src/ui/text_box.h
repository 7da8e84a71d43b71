// A text of any length in a room of a given size, with nothing cut off. It is made smaller to fit,
// and if that is not enough it is shown a page at a time.
#pragma once

#include "ui/widgets.h"

typedef struct AzTextBox {
    char text[2048]; ///< All of it, or the page that the interface's `page` asks for.
    AzTextStyle style;
    double width, height; ///< In pixels.
    bool paged;           ///< Its last line says how to turn the page.
} AzTextBox;

/// `room` is in pixels. The style's size is the largest to use, and its `max_lines` is ignored.
AzTextBox az_text_box_fit(const AzUi *ui, const char *text, AzVec2 room, AzTextStyle style);

/// Draws it from its top left corner.
void az_text_box_draw(const AzUi *ui, const AzTextBox *box, AzVec2 at);
