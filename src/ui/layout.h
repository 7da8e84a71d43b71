// How the window is shared between the view's disc and the interface.
#pragma once

#include "render/view.h"
#include "ui/rect.h"

typedef struct AzWindowSize {
    int width, height;
    bool for_fingers; ///< Pages are laid out for touch, and a unit is at least one point.
} AzWindowSize;

/// In the interface's units: the least width and height of anything that a finger presses, and the
/// height of a row of them with the gap between.
#define AZ_FINGER_SIZE 44
#define AZ_FINGER_ROW 48

/// Interface sizes are given for a window of 1280 × 720, and multiplied by this. The player's
/// `preference` is a factor, which is granted as far as the pages still fit.
double az_layout_scale(AzWindowSize screen, double preference);

/// The same for fingers. It is never less than `density`, the pixels in a point.
double az_layout_finger_scale(AzWindowSize screen, double density, double preference);

/// A phone that is held either way up, as against a tablet or a desktop.
bool az_layout_is_phone(AzWindowSize screen, double density);

/// Whether a menu goes under the world, and not beside it.
bool az_layout_is_tall(AzWindowSize screen);

/// The gap between a page and the window's edge, in pixels.
double az_layout_margin(AzWindowSize screen, double scale);

/// Sets the view's size, and gives it the largest disc that leaves room for its bezel in `area`.
void az_layout_view(AzView *view, AzWindowSize screen, AzRect area);

/// A view that has the whole screen.
AzView az_layout_full_view(AzWindowSize screen, double radius);

/// Where a menu goes, and the world that is beside it. In a tall window that is above it instead.
AzRect az_layout_column(AzWindowSize screen, double scale);
AzRect az_layout_beside_column(AzWindowSize screen, double scale);

/// A movement's progress, from 0 to 1, that starts and ends gently.
static inline double az_ease(double share)
{
    return az_smooth_step(0, 1, share);
}
