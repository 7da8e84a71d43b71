// Probes are points just inside a patch's edges. Two patches overlap if one holds a probe of the
// other.
#pragma once

#include "atlas/atlas.h"

/// How far inside its edges a patch is probed, as a share of its radius. Less overlap is ignored.
#define AZ_PROBE_INSET 0.02

typedef struct AzProbes {
    AzVec3 points[48];
    int count;
} AzProbes;

/// They are in the patch's own coordinates.
AzProbes az_patch_probes(const AzWorld *world, const AzPlacement *placement);
