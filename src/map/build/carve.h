// Taking the holes out of a draft: each patch that one touches is replaced by its pieces, and its
// links and walls are shared out among those.
#pragma once

#include "map/build/draft.h"
#include "objects/holes.h"

/// Links a hole's outline to its collar, whose first patch is `collar`.
void az_join_collar(AzDraft *draft, const AzHoleDraft *hole, AzPatchId collar);

/// Every hole has been traced, and its collar and lens are at the end of the draft. All generated
/// patches get new numbers, in the draft and in `holes`, which also records what each old one
/// became. Returns false after a fault.
bool az_carve(AzDraft *draft, AzHoles *holes);

/// After that, the edge that joins two points of an uncut patch. Its patch is AZ_NONE if none does.
AzEdge az_find_cut_edge(const AzDraft *draft, AzPatchRange pieces, AzVec3 a, AzVec3 b);
