// The strips that draw floors and walls.
//
// Each is cut exactly at its entry and runs a little past a link, where the next layer paints over
// it. So in the tree's order they leave no crack, even where a fit is a fraction of a pixel out.
#pragma once

#include "render/strip.h"
#include "render/view.h"
#include "sight/sight.h"

/// One instance for shaders/floor.vert. Its rows are x, y, depth past the entry, depth to the exit.
typedef struct AzFloorStrip {
    AzStrip strip;
    vec4 paint;   ///< The colour, then the texture's layer or −1.
    vec4 picture; ///< Texture coordinates are a map's [x, y] × xy + zw.
    vec4 limits; ///< Nothing is drawn nearer to the eye than x or farther than y. z is 1 at a door.
    vec4 pattern; ///< Cells are coordinates × xy + zw; polar ones on a curved floor.
} AzFloorStrip;

typedef AZ_ARRAY(AzFloorStrip) AzFloorStrips;

/// `quads` is scratch.
void az_add_floor(AzFloorStrips *strips, AzQuads *quads, const AzWorld *world, const AzPiece *piece,
                  const AzView *view);
