// The model of any floor that is a Möbius strip with one mirrored seam, whatever its outline and
// cone points. Paper would crumple, so the floor is spread smoothly over the usual strip.
#pragma once

#include "atlas/model/part.h"

/// The part must have the topology of a Möbius strip. Returns false, and does nothing, unless just
/// one of its seams mirrors. `heading` gets the way that it runs on the page, as a unit vector.
bool az_shape_mobius(const AzPart *part, AzVec2 *heading);
