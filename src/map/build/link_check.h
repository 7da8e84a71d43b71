// Where links lie in their patch: snapping their ends, and refusing those that cannot be there.
#pragma once

#include "map/build/draft.h"

/// Call it once the seams have added their links.
void az_fit_links(AzDraft *draft, AzPatchDraft *patch);

/// Moves a wall onto an edge if both its ends are near that one. Typed decimals could leave it just
/// outside the patch, where it would stop nothing.
void az_snap_wall(const AzPatchDraft *patch, AzSegment *wall);

/// The point of the patch's outline that is nearest to `point`.
AzVec3 az_nearest_on_outline(const AzPatchDraft *patch, AzVec3 point);
