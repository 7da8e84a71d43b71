// Laying the polygon of a hole on the uncut floor, and checking that there is room for it.
#pragma once

#include "map/build/draft.h"
#include "objects/holes.h"

/// The hole of that index has its centre and radius, and gets its polygon and sectors. The draft's
/// gets its outline. Reports a hole that does not fit, or that meets an earlier one, and then
/// returns false.
bool az_lay_outline(AzDraft *draft, AzHoles *holes, int index);
