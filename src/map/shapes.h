// Reading a patch's curvature and outline.
#pragma once

#include "map/loader.h"

/// Leaves the draft without corners if there is a fault.
void az_read_shape(AzFields *fields, AzPatchDraft *patch);
