// Reading a patch's curvature and outline.
#pragma once

#include "map/build/draft.h"

/// Leaves the patch without corners if there is a fault. Returns the keys that it read.
AzShapeKeys az_read_shape(AzFields *fields, AzPatchDraft *patch);
