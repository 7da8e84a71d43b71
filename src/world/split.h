// Cutting a fan of rays in one patch into spans that each end on one face.
#pragma once

#include "geometry/fan.h"
#include "world/world.h"

typedef struct AzSpan {
    AzRange rays;
    AzFaceId face; ///< AZ_NONE if these rays meet none of the faces.
} AzSpan;

typedef struct AzSplitDesc {
    const AzFan *fan;
    AzPatchId patch;
    AzFaceId entry; ///< The face that the rays came out of. AZ_NONE if they start at their source.
    unsigned blocks;
    const AzInts *faces; ///< The only faces to consider. NULL for all of the patch's.
} AzSplitDesc;

/// Starts zeroed, and is reused so that splitting allocates nothing.
typedef struct AzSplit {
    AZ_ARRAY(AzSpan) spans; ///< The result: the whole fan, in order.
    AZ_ARRAY(struct AzCandidate) candidates;
    AzInts stack;
} AzSplit;

void az_split(AzSplit *split, const AzWorld *world, const AzSplitDesc *desc);

void az_split_release(AzSplit *split);
