// Something larger than its area, which a finger drags past it.
#pragma once

#include "ui/ui.h"

/// Starts zeroed.
typedef struct AzScroll {
    double offset; ///< In pixels.
    int shown;     ///< One more than the `item` that was last brought into sight.
} AzScroll;

typedef struct AzScrollDesc {
    AzRect area;
    bool sideways;
    double length; ///< Of all of it, in pixels.
    /// Whenever `item` changes, it scrolls to show `item_span`, in pixels from the start.
    int item;
    AzRange item_span;
} AzScrollDesc;

/// Follows the frame's drag, and draws a bar beside the area that shows the position.
void az_scroll_run(AzScroll *scroll, AzUi *ui, const AzScrollDesc *desc);

/// Until az_scroll_end_clip, nothing is drawn or pressed outside the area.
void az_scroll_begin_clip(AzUi *ui, AzRect area);
void az_scroll_end_clip(AzUi *ui);
