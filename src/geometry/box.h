// Rectangles in a plane, with their sides along its axes.
#pragma once

#include "geometry/surface.h"

typedef struct AzBox {
    AzVec2 low, high;
} AzBox;

/// Holds nothing, until a point is included.
#define AZ_EMPTY_BOX ((AzBox){{AZ_FAR, AZ_FAR}, {-AZ_FAR, -AZ_FAR}})

static inline AzBox az_box_include(AzBox box, AzVec2 point)
{
    return (AzBox){{az_min(box.low.x, point.x), az_min(box.low.y, point.y)},
                   {az_max(box.high.x, point.x), az_max(box.high.y, point.y)}};
}

/// `b` must not be empty.
static inline AzBox az_box_union(AzBox a, AzBox b)
{
    return az_box_include(az_box_include(a, b.low), b.high);
}

static inline AzBox az_box_grown(AzBox box, double margin)
{
    return (AzBox){{box.low.x - margin, box.low.y - margin},
                   {box.high.x + margin, box.high.y + margin}};
}

static inline bool az_boxes_meet(AzBox a, AzBox b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline AzVec2 az_box_size(AzBox box)
{
    return az_subtract2(box.high, box.low);
}

static inline AzVec2 az_box_middle(AzBox box)
{
    return az_scale2(az_add2(box.low, box.high), 0.5);
}
