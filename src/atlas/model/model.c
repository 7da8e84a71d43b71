#include "atlas/model/model.h"

// A Catmull-Rom spline through the stages.
AzVec3 az_model_position(const AzModel *model, int vertex, double fold)
{
    const int last = AZ_FOLD_STAGES - 1;
    int stage = (int)az_clamp(fold * last, 0, last - 1);
    double t = fold * last - stage;
    AzVec3 from = model->stages[stage].items[vertex];
    AzVec3 to = model->stages[stage + 1].items[vertex];
    AzVec3 before = stage > 0 ? model->stages[stage - 1].items[vertex] : az_mix(from, to, -1);
    AzVec3 after = stage + 1 < last ? model->stages[stage + 2].items[vertex] : az_mix(from, to, 2);
    AzVec3 slopes = az_combine(az_subtract(to, before), t * (1 - t) * (1 - t) / 2,
                               az_subtract(after, from), t * t * (t - 1) / 2);
    return az_add(az_mix(from, to, t * t * (3 - 2 * t)), slopes);
}

void az_model_release(AzModel *model)
{
    for (int i = 0; i < AZ_FOLD_STAGES; i++) {
        AZ_RELEASE(model->stages[i]);
    }
    AZ_RELEASE(model->shown);
}
