// Wormholes in a model. Two holes that are sewn together have no length between them, so their
// collars are drawn out into a tube: a neck between two parts, or a handle on one.
#pragma once

#include "atlas/model/part.h"
#include "objects/holes.h"

bool az_is_wormhole_collar(const AzLevel *level, AzPatchId patch);

/// Whether a stitch joins the collars of two holes.
bool az_stitch_is_in_wormhole(const AzLevel *level, const AzFloorMesh *mesh,
                              const AzStitch *stitch);

/// Moves the part that has the hole's partner, so that the two face each other.
void az_wormhole_place(const AzPart *near, const AzPart *far, int hole);

/// Draws out the collars of a hole and its partner, until they meet. `near` has the hole, and
/// `far`, which may be the same, its partner.
void az_wormhole_stretch(const AzPart *near, const AzPart *far, int hole);
