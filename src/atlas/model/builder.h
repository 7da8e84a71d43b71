// Making a model in steps of a few milliseconds, so that no frame has to wait for all of it.
#pragma once

#include "atlas/model/model.h"

typedef struct AzModelBuilder AzModelBuilder;

/// All four are borrowed. The model cannot be used until the last step.
AzModelBuilder *az_model_builder_create(AzModel *model, const AzFloorMesh *mesh,
                                        const AzAtlas *atlas, const AzLevel *level);

/// Returns true once the model is made, or is known to be AZ_MODEL_NONE. It must not then be called
/// again.
bool az_model_builder_step(AzModelBuilder *builder);

/// It need not have finished. Accepts NULL.
void az_model_builder_destroy(AzModelBuilder *builder);
