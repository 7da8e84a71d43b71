// Rectangles of the window, whose y is down.
#pragma once

#include "geometry/fan.h"
#include "render/canvas.h"

static inline bool az_rect_contains(AzRect rect, AzVec2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/// Rectangles that only meet at an edge do not, and one of no size overlaps nothing.
static inline bool az_rects_overlap(AzRect a, AzRect b)
{
    return az_min(a.x + a.width, b.x + b.width) - az_max(a.x, b.x) > AZ_COINCIDENT &&
           az_min(a.y + a.height, b.y + b.height) - az_max(a.y, b.y) > AZ_COINCIDENT;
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
