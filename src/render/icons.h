// Icons: undistorted pictures, laid over the pieces that curvature has squeezed into slivers.
#pragma once

#include "render/gpu_values.h"
#include "render/piece_images.h"
#include "render/view.h"

/// One instance for shaders/icon.vert. Lengths are pixels, from the view's centre with y up.
typedef struct AzIcon {
    vec4 place;   ///< Its centre, its texture's layer or −1, and 1 if it is square.
    vec4 axes;    ///< From there to the edges of its picture, along its v1 and its v2.
    vec4 picture; ///< The texture's u and v at its centre, and how they change along those.
    vec4 color;
} AzIcon;

typedef AZ_ARRAY(AzIcon) AzIcons;

/// Half the width, in pixels, at which the image of a piece is drawn where it is narrowest.
double az_image_half_width(const AzPieceImage *image, const AzStage *stage, const AzView *view);

/// Sets `icons` to those that the images need, from the lowest up. None lies beyond `rim` pixels.
void az_icons_choose(AzIcons *icons, const AzPieceImages *images, const AzStage *stage,
                     const AzView *view, double rim);
