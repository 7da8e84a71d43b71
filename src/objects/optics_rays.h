// What the optics' views need of its rays. objects/optics.h has the rest.
#pragma once

#include "objects/optics.h"

/// Whether no opaque disc stops the walk. Call az_optics_find_opaque first.
bool az_optics_is_clear(const AzStage *stage, const AzPose *from, AzVec2 offset);
