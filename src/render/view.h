// Where on the screen the world is drawn, and how.
#pragma once

#include "objects/gui.h"

typedef struct AzView {
    int width, height;      ///< Of the framebuffer.
    AzVec2 centre;          ///< Of the disc, in pixels from the top left.
    double disc;            ///< The disc's radius in pixels.
    double radius;          ///< How far the eye sees: the distance at the disc's rim.
    double lag;             ///< How much of the last tick to leave undone, from 0 to 1.
    bool plain;             ///< Flat colours and hard edges, for measuring.
    bool inspect;           ///< Each piece of the tree is coloured by its layer.
    bool bare_floors;       ///< Floors have only their colour, and no pattern.
    bool reduced_motion;    ///< Nothing moves only for show.
    double ambient_seconds; ///< As in AzGui.
    /// 0 for the equidistant view. Otherwise a distance r is drawn at a radius that goes as
    /// tanh(r / projection_scale), which covers both Poincaré's disc and Klein's.
    double projection_scale;
    double drain;      ///< How much of the colour is gone, from 0 to 1.
    double outline;    ///< How brightly patches are outlined, from 0 to 1.
    double vignette;   ///< How much more of the rim fades, as a share of the disc.
    double closed;     ///< The share of the disc's radius that is dark, as a level opens or closes.
    AzVec2 aim;        ///< As in AzGui.
    const AzPose *eye; ///< Where to look from. NULL for the game's own eye.
    const AzGui *extra; ///< More lines and dots to draw, or NULL.
} AzView;

/// The distance that one pixel spans at the centre, in the eye's units. No pixel spans less.
static inline double az_view_pixel(const AzView *view)
{
    return (view->projection_scale > 0
                ? view->projection_scale * tanh(view->radius / view->projection_scale)
                : view->radius) /
           view->disc;
}

/// How many times larger the disc is than in a 1280×720 window, and at least 1. Thresholds that
/// only trade quads for pixels grow with it, so that a large screen takes no more quads.
static inline double az_view_size_factor(const AzView *view)
{
    return az_max(1, view->disc / 360);
}

/// How many pixels from the centre a distance is drawn.
static inline double az_view_pixels(const AzView *view, double distance)
{
    return (view->projection_scale > 0
                ? view->projection_scale * tanh(distance / view->projection_scale)
                : distance) /
           az_view_pixel(view);
}

/// The pixels in one of the eye's units along a ray, at a distance.
static inline double az_view_scale(const AzView *view, double distance)
{
    double squeeze = view->projection_scale > 0 ? tanh(distance / view->projection_scale) : 0;
    return (1 - squeeze * squeeze) / az_view_pixel(view);
}

/// The point of the screen that shows the end of a walk from the eye.
static inline AzVec2 az_view_point(const AzView *view, AzVec2 offset)
{
    return az_add2(view->centre, az_scale2(az_conjugate2(az_unit2(offset)),
                                           az_view_pixels(view, az_length2(offset))));
}

/// The inverse of az_view_point. Outside the disc it gives some walk that is longer than `radius`.
static inline AzVec2 az_view_offset(const AzView *view, AzVec2 point)
{
    AzVec2 out = az_conjugate2(az_subtract2(point, view->centre));
    double distance = az_length2(out) * az_view_pixel(view);
    if (view->projection_scale > 0) {
        distance =
            view->projection_scale * atanh(az_min(distance / view->projection_scale, 1 - 1e-12));
    }
    return az_scale2(az_unit2(out), distance);
}
