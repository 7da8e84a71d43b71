// How the window is shared between the view's disc and the interface.
#pragma once

#include "geometry/fan.h"
#include "render/canvas.h"
#include "render/view.h"

typedef struct AzWindowSize {
    int width, height;
} AzWindowSize;

/// Interface sizes are given for a window of 1280 × 720, and multiplied by this. The player's
/// `preference` is a factor, which is granted as far as the pages still fit.
double az_layout_scale(AzWindowSize screen, double preference);

/// Sets the view's size, and gives it the largest disc that leaves room for its bezel in `area`.
void az_layout_view(AzView *view, AzWindowSize screen, AzRect area);

/// A view that has the whole screen.
AzView az_layout_full_view(AzWindowSize screen, double radius);

/// Where a menu goes, and the world that is beside it. In a tall window that is above it instead.
AzRect az_layout_column(AzWindowSize screen, double scale);
AzRect az_layout_beside_column(AzWindowSize screen, double scale);

/// Part of a circle. Angles go clockwise from the right, as the screen's y is down.
void az_draw_ring(AzCanvas *canvas, AzVec2 centre, double radius, AzRange degrees, double width,
                  AzColor color);

/// A still, graduated ring round the disc.
void az_draw_bezel(AzCanvas *canvas, const AzView *view);

/// A movement's progress, from 0 to 1, that starts and ends gently.
static inline double az_ease(double share)
{
    share = az_clamp(share, 0, 1);
    return share * share * (3 - 2 * share);
}

static inline bool az_rect_contains(AzRect rect, AzVec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline AzRect az_rect_inset(AzRect rect, double x, double y)
{
    return (AzRect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

/// What is left of it from `top` down.
static inline AzRect az_rect_below(AzRect rect, double top)
{
    return (AzRect){rect.x, top, rect.width, rect.y + rect.height - top};
}

static inline AzVec2 az_rect_middle(AzRect rect)
{
    return (AzVec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}
