// Tracing the polygon of a hole on the uncut floor, and checking that there is room for it.
#pragma once

#include "map/build/draft.h"
#include "objects/holes.h"

/// Needs the hole's centre and radius. Sets its polygon and sectors in `holes`, and its outline in
/// the draft. Returns false, with a report, if it does not fit or meets an earlier one.
bool az_trace_hole_outline(AzDraft *draft, AzHoles *holes, int index);
