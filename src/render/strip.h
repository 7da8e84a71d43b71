// Strips: the quads that are drawn, each over part of one piece of the visibility tree.
//
// A strip's vertex matrix lays the unit square over its part of the screen, and its fragment
// matrices take each pixel back along its ray. shaders/strip_*.glsl are the other half.
#pragma once

#include "base/array.h"
#include "geometry/fan.h"
#include "render/gpu_values.h"
#include "render/view.h"

typedef struct AzStrip {
    vec4 reach; ///< Pixels to the corners: inner at the first and last ray, then outer.
    vec4 wedge; ///< The fan's middle direction, then tan δ of the first and last ray.
    vec4 ray;   ///< The fan's k, distance and size, then how many pixels to run past the exit.
    vec4 point[3], heading[3]; ///< The fan's matrices, with four rows of the shader's choosing.
} AzStrip;

/// One side of a region, as a distance for each ray.
typedef struct AzBoundary {
    const AzCurve *curve; ///< NULL for an arc at `extent.low`.
    AzRange extent;       ///< Bounds the curve, and clamps it.
    double margin;        ///< How far past it the cover must reach, in pixels.
} AzBoundary;

typedef struct AzQuad {
    AzRange rays;
    AzRange inner, outer; ///< `low` is the pixels along the first ray, `high` on the last.
} AzQuad;

typedef AZ_ARRAY(AzQuad) AzQuads;

/// Sets `quads` to a few that cover the region tightly: software rendering pays for every pixel
/// that is covered.
void az_cover(AzQuads *quads, const AzFan *fan, AzRange rays, AzBoundary inner, AzBoundary outer,
              const AzView *view);

/// Sets the fragment matrices. Row i gives the dot product of `rows[i]` with a pixel's point.
void az_strip_set_rows(AzStrip *strip, const AzFan *fan, const AzVec3 rows[4], double overrun);

/// Makes the last row the depth before a curve, which need not be any one geodesic's.
void az_strip_set_curve(AzStrip *strip, const AzCurve *curve);

void az_strip_set_quad(AzStrip *strip, const AzFan *fan, const AzQuad *quad);
