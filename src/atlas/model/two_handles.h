// The model of an octagon with its opposite sides sewn: two doughnuts that run together.
#pragma once

#include "atlas/model/part.h"

/// The mesh as it is being evened out over that surface.
typedef struct AzEvening AzEvening;

/// Returns NULL, and does nothing, unless the part is such an octagon. It is borrowed.
AzEvening *az_evening_create(const AzPart *part);

/// Returns true once it has set the part's positions.
bool az_evening_step(AzEvening *evening);

/// Accepts NULL.
void az_evening_destroy(AzEvening *evening);
