// The atlas: a world's patches laid out on a flat page, each once, and joined where they can be.
//
// Patches of one curvature that fit together without overlapping make a chart. Charts that fit
// against each other make an island, and the islands are set side by side. The page has y up.
#pragma once

#include "atlas/chart.h"
#include "objects/level.h"

/// A larger world is shown only in part: the patches that are nearest to a focus.
#define AZ_ATLAS_MOST_PATCHES 1000

/// Where one patch lies.
typedef struct AzPlacement {
    AzPatchId patch;
    int chart;
    AzFrame chart_from_patch;
    AzVec3 centre; ///< Of a disc that holds the patch, on the chart's surface.
    double radius;
    AzBox box; ///< On the page.
    /// A lens or a collar is drawn in its hole, in a chart of another curvature. A walk from its
    /// origin is then this many times as long there: 1 for a collar. 0 for any other patch.
    double inset_scale;
    double k; ///< The patch's own.
} AzPlacement;

/// Starts zeroed.
typedef struct AzAtlas {
    AZ_ARRAY(AzChart) charts;
    AZ_ARRAY(AzPlacement) placements; ///< Chart by chart.
    AzInts placement_of_patch;        ///< AZ_NONE for a patch that is left out.
    AzBox box;
    bool partial; ///< Some patches are left out.
} AzAtlas;

/// Lays out the level with its links as they are now. `focus` matters only if it is too large to
/// show whole.
void az_atlas_build(AzAtlas *atlas, const AzLevel *level, AzPatchId focus);

void az_atlas_release(AzAtlas *atlas);

/// NULL for a patch that is left out.
static inline const AzPlacement *az_atlas_placement(const AzAtlas *atlas, AzPatchId patch)
{
    int index = atlas->placement_of_patch.items[patch];
    return index != AZ_NONE ? &atlas->placements.items[index] : NULL;
}

static inline bool az_placement_is_collar(const AzPlacement *placement)
{
    return placement->inset_scale == 1;
}

static inline const AzChart *az_atlas_chart(const AzAtlas *atlas, const AzPlacement *placement)
{
    return &atlas->charts.items[placement->chart];
}

/// Where a point of a patch is on its chart's surface.
static inline AzVec3 az_atlas_chart_point(const AzAtlas *atlas, const AzPlacement *placement,
                                          AzVec3 point)
{
    if (placement->inset_scale > 0) {
        AzVec2 offset = az_scale2(az_point_to_offset(placement->k, point), placement->inset_scale);
        point = az_point_from_offset(az_atlas_chart(atlas, placement)->k, offset);
    }
    return az_frame_apply(placement->chart_from_patch, point);
}
