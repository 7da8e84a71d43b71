// What a level needs of the shaders.
//
// Software renderers run both sides of every branch, so each shader is compiled with only the
// features that the level has. Each is a macro of the same name, less its prefix, that is 0 or 1.
#pragma once

#include "base/text.h"
#include "objects/level.h"

enum {
    /// The patterns of bare floors. shaders/floor.frag knows these three by value.
    AZ_FEATURE_SQUARES = 1 << 0,
    AZ_FEATURE_TRIANGLES = 1 << 1,
    AZ_FEATURE_PENTAGONS = 1 << 2,
    AZ_FEATURE_FOLDED = 1 << 3,     ///< A floor has more than one pentagon.
    AZ_FEATURE_TEXTURED = 1 << 4,   ///< A floor has a picture,
    AZ_FEATURE_UNTEXTURED = 1 << 5, ///< or has none.
    AZ_FEATURE_WALLED = 1 << 6,
    AZ_FEATURE_ROUND_WALLS = 1 << 7, ///< Many faces may be drawn as one curve.
    AZ_FEATURE_PILLARS = 1 << 8,
    AZ_FEATURE_MESHES = 1 << 9,
    AZ_FEATURE_CURVED = 1 << 10,
    AZ_FEATURE_FLAT = 1 << 11, ///< Nothing bends a ray, so each piece is a scale drawing.

    // These come from the view.
    AZ_FEATURE_PROJECTED = 1 << 12,
    AZ_FEATURE_PLAIN = 1 << 13,

    // The groups of line styles that a frame uses.
    AZ_FEATURE_WIRES = 1 << 14,
    AZ_FEATURE_TAGGED_BEAMS = 1 << 15,
    AZ_FEATURE_RARE_STYLES = 1 << 16
};

/// Never 0.
unsigned az_level_features(const AzLevel *level);

/// Appends the GLSL that defines every feature's macro.
void az_features_define(AzText *glsl, unsigned features);
