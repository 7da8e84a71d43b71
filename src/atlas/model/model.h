// The model: a floor's surface in three dimensions, and the stages of folding its atlas into that.
//
// It is of the largest part of the floor that is sewn together along edges, and of what wormholes
// lead to from there. Any other part shrinks away as it folds. The page lies in the xy plane.
#pragma once

#include "atlas/mesh.h"

typedef enum AzModelKind {
    AZ_MODEL_NONE, ///< The floor is plainly flat, or cannot be made.
    AZ_MODEL_TUBE,
    AZ_MODEL_STRIP,
    AZ_MODEL_DOUGHNUT,
    AZ_MODEL_BOTTLE,
    AZ_MODEL_GLOBE,
    AZ_MODEL_PROJECTIVE,
    AZ_MODEL_SADDLE,
    AZ_MODEL_CONE,
    AZ_MODEL_SPIRAL, ///< A tube, of a floor whose seam resizes.
    AZ_MODEL_TWO_HANDLES,
    AZ_MODEL_SHEET,   ///< A flat floor with lenses, wormholes or rooms of other shapes.
    AZ_MODEL_RELAXED, ///< As paper would lie: cubes, capped tubes and the rest.
} AzModelKind;

/// By this fold a tube has been rolled up, and a strip has been stretched.
#define AZ_ROLLED_FOLD 0.55

enum {
    AZ_FOLD_STAGES = 13
};

/// Starts zeroed, and atlas/model/builder.h makes it.
typedef struct AzModel {
    AzModelKind kind;
    AzPoints stages[AZ_FOLD_STAGES]; ///< Each has a position for every vertex of the mesh.
    AZ_ARRAY(bool) shown;            ///< For each vertex, whether it is in the model.
    /// The turn that stands it upright, with y up: about this axis, by its length in radians.
    AzVec3 upright_turn;
    bool has_neck;  ///< A wormhole leads to another part, which the first may hide.
    bool is_sheet;  ///< It has a top, and is best seen from above.
    AzVec2 stretch; ///< Of the page's x and y, all over it. Their product is 1.
} AzModel;

/// Where a vertex is, at a fold from 0 on the page to 1 in the model. There must be a model.
AzVec3 az_model_position(const AzModel *model, int vertex, double fold);

void az_model_release(AzModel *model);
