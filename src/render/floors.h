// The strips that draw floors and walls.
//
// Each is cut exactly at its entry and runs a little past a link, where the next layer paints over
// it. So in the tree's order they leave no crack, even where a fit is a fraction of a pixel out.
#pragma once

#include "render/sheaf.h"
#include "render/strip.h"

/// What all the strips of one patch share.
typedef struct AzFloorLook {
    vec4 paint; ///< The colour, then the texture's layer or −1.
    vec4 shade; ///< The floor's slope, then the AZ_FLOORS_ bit of its pattern.
    /// A texture's coordinates, or squares', are a point's × xy + zw. For the other patterns, w is
    /// √|k|, and shaders/tiles.glsl has the rest.
    vec4 pattern;
} AzFloorLook;

/// One instance for shaders/floor.vert. Its rows are x, y, depth past the entry, depth to the exit.
typedef struct AzFloorStrip {
    AzStrip strip;
    AzFloorLook look;
    /// It is drawn from x to y pixels from the centre. z is 1 for a line at its entry, and w is
    /// where its wall begins.
    vec4 limits;
} AzFloorStrip;

typedef AZ_ARRAY(AzFloorStrip) AzFloorStrips;

/// What it takes to draw a floor, as bits.
enum {
    AZ_FLOORS_SQUARES = 1,
    AZ_FLOORS_TRIANGLES = 2,
    AZ_FLOORS_PENTAGONS = 4,
    AZ_FLOORS_TEXTURED = 8,
    AZ_FLOORS_CURVED = 16,
    AZ_FLOORS_WALLED = 32,
    AZ_FLOORS_FOLDED = 64
};

unsigned az_floor_kinds(const AzWorld *world);

AzFloorLook az_floor_look(const AzPatch *patch, bool plain);

/// `quads` is scratch.
void az_add_floors(AzFloorStrips *strips, AzQuads *quads, const AzWorld *world,
                   const AzSheaf *sheaf, const AzFloorLook *look, const AzView *view);
