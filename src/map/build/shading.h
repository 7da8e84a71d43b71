// Making a generated space look like one piece of floor, however it was cut into patches.
#pragma once

#include "map/build/draft.h"

/// Sets each link's `quiet` and each floor's `slope`.
void az_shade_floors(AzWorld *world, const AzDraft *draft);

/// Copies those, and each floor's box, from the draft's world into the draft. The pieces of a patch
/// that is then cut look as it did.
void az_keep_shading(AzDraft *draft);
