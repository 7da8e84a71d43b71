// Where on the screen the world is drawn, and how.
#pragma once

#include "geometry/vector.h"

#include <stdbool.h>

typedef struct AzView {
    int width, height; ///< Of the framebuffer.
    AzVec2 centre;     ///< Of the disc, in pixels from the top left.
    double disc;       ///< The disc's radius in pixels.
    double radius;     ///< How far the eye sees: the distance at the disc's rim.
    double lag;        ///< How much of the last tick to leave undone, from 0 to 1.
    bool plain;        ///< Bare geometry, to the pixel.
    bool inspect;      ///< Each piece of the tree is coloured by its layer.
} AzView;

/// The eye's units in one pixel.
static inline double az_view_pixel(const AzView *view)
{
    return view->radius / view->disc;
}
