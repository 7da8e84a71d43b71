// The strips that draw floors and walls.
//
// Each is cut exactly at its entry and runs a little past a link, where the next layer paints over
// it. So layer by layer they leave no crack, even where a fit is a fraction of a pixel out.
#pragma once

#include "render/piece_group.h"
#include "render/strip.h"

/// What all the strips of one patch share.
typedef struct AzFloorLook {
    vec4 paint; ///< The colour, then the texture's layer or −1.
    vec4 shade; ///< The floor's slope, then the AZ_FEATURE_ bit of its pattern, or 0 for none.
    /// A texture's coordinates, or squares', are a point's × xy + zw. For the other patterns, w is
    /// √|k|, and shaders/tiles.glsl has the rest.
    vec4 pattern;
} AzFloorLook;

/// One instance for shaders/floor.vert. Its rows are x, y, depth past the entry, depth to the exit.
typedef struct AzFloorStrip {
    AzStrip strip;
    AzFloorLook look;
    /// x and y bound it, in pixels from the centre. z is 1 if a seam is drawn along its entry. w is
    /// the pixels to the nearest point of its wall.
    vec4 limits;
} AzFloorStrip;

typedef AZ_ARRAY(AzFloorStrip) AzFloorStrips;

/// Those of render/features.h that its picture or its pattern needs.
unsigned az_floor_features(const AzPatch *patch);

AzFloorLook az_floor_look(const AzPatch *patch, bool plain);

/// Layers from this one on are drawn together, so that a tree thousands deep stays quick.
#define AZ_LAST_FLOOR_LAYER 255

/// A frame's floors, by layer. Starts zeroed.
typedef struct AzFloors {
    AzFloorStrips strips; ///< Layer by layer, and within a layer as they were added.
    int layer_count;
    int layer_starts[AZ_LAST_FLOOR_LAYER + 2]; ///< Each layer ends where the next one starts.

    AzFloorStrips added;
    AZ_ARRAY(uint8_t) added_layers; ///< The layer of each strip in `added`.
} AzFloors;

/// Puts what was added into `strips`, in place of the last frame's.
void az_floors_sort(AzFloors *floors);

void az_floors_release(AzFloors *floors);

/// Parents must be added before their children. `quads` is scratch.
void az_add_floors(AzFloors *floors, AzQuads *quads, const AzWorld *world,
                   const AzPieceGroup *group, const AzFloorLook *look, const AzView *view);
