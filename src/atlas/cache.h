// All that is worked out to show a game from outside, kept for as long as it holds.
#pragma once

#include "atlas/edge_pairs.h"
#include "atlas/mesh_index.h"
#include "atlas/model/builder.h"
#include "atlas/model/posed.h"
#include "objects/stage.h"

/// Starts zeroed, and serves one game.
typedef struct AzAtlasCache {
    AzAtlas atlas;
    AzEdgePairs pairs;
    AzFloorMesh mesh;
    AzMeshIndex index;
    AzModel model;
    AzPosedModel finished; ///< The model, fully folded.
    double stretch;        ///< The az_posed_stretch of that.

    AzModelBuilder *builder; ///< While the model is being made.
    bool laid_out, modelled;
    unsigned layout;     ///< The stage's, when the pairs were found.
    uint64_t open_links; ///< A hash of which were open when it was laid out.
    AzPatchId focus;
} AzAtlasCache;

typedef enum AzAtlasChange {
    AZ_ATLAS_SAME,
    AZ_ATLAS_NEW_FACES, ///< A wall or a link has changed, and the patches lie where they did.
    AZ_ATLAS_NEW_LAYOUT,
} AzAtlasChange;

/// Brings all but the model up to date. A world that is too large to show whole is laid out again
/// when `focus` strays towards the edge of what is shown.
AzAtlasChange az_atlas_cache_update(AzAtlasCache *cache, const AzStage *stage, AzPatchId focus);

/// Does a few milliseconds of what is left to do for this layout's model. The cache must be up to
/// date, and must not be moved between steps.
void az_atlas_cache_step(AzAtlasCache *cache, const AzLevel *level);

/// Makes the model if this layout has yet to be given one. NULL if it has none.
const AzModel *az_atlas_cache_model(AzAtlasCache *cache, const AzLevel *level);

/// Leaves it zeroed.
void az_atlas_cache_release(AzAtlasCache *cache);
