// How the window is shared between the view's disc and the interface.
#pragma once

#include "render/canvas.h"
#include "render/view.h"

typedef struct AzScreen {
    int width, height;
} AzScreen;

/// Interface sizes are given for a window of 1280 × 720, and multiplied by this.
double az_layout_scale(AzScreen screen);

/// The largest disc that leaves room for its bezel inside `area`.
AzView az_layout_view(AzScreen screen, AzRect area, double radius);

/// The same for the whole screen.
AzView az_layout_full_view(AzScreen screen, double radius);

/// A still, graduated ring round the disc.
void az_draw_bezel(AzCanvas *canvas, const AzView *view);

static inline bool az_rect_contains(AzRect rect, AzVec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}
