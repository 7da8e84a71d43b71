// The models of a flat floor that is sewn round one point.
//
// Its triangles are unfolded into the plane. Going once round then turns and scales the plane about
// that point. Less than a full turn gives a cone, and more gives a saddle. If it scales too, every
// ring round the point is like every other, and it gives a tube, or a doughnut if the tube's
// own ends are sewn.
#pragma once

#include "atlas/model/model.h"
#include "atlas/model/part.h"

/// Returns AZ_MODEL_NONE, and does nothing, unless the part is such a floor. The axis is along z.
AzModelKind az_shape_cone(const AzPart *part);
