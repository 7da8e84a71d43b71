// The backdrop: the engraved face of the compass, which shows wherever a wall ends the view.
#pragma once

#include "render/gpu_values.h"
#include "render/shadows.h"

/// One instance for shaders/backdrop.vert: the part of a wedge that is behind its nearest wall.
typedef struct AzBackdropWedge {
    vec4 sides; ///< The directions of its two sides.
    vec4 reach; ///< Pixels to its inner and its outer corners.
} AzBackdropWedge;

typedef AZ_ARRAY(AzBackdropWedge) AzBackdrop;

/// Covers all that lies behind the occluders, and little else. Floors are drawn over it.
void az_backdrop_cover(AzBackdrop *backdrop, const AzOccluders *occluders, const AzView *view);
