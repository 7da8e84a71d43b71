// The models of a rectangle whose opposite sides are sewn: a tube, a Möbius strip, a doughnut and a
// Klein bottle. Each is made by rolling and bending the rectangle, so it has every stage between.
#pragma once

#include "atlas/model/model.h"
#include "atlas/model/part.h"

typedef enum AzSewing {
    AZ_SEWN_NOT,
    AZ_SEWN_STRAIGHT,
    AZ_SEWN_MIRRORED,
} AzSewing;

typedef struct AzWrapped {
    AzBox box;          ///< On the page.
    AzSewing sewing[2]; ///< Of the sides at each end of x, and of y.
    double k;           ///< Negative for a hyperbolic band, whose tube flares.
} AzWrapped;

/// Finds how the sides of the box round the part are sewn. Returns false if neither pair is, or if
/// they are sewn in some other way.
bool az_wrapped_find(const AzPart *part, AzWrapped *wrapped);

/// Sets the part's positions, from flat at a `fold` of 0 to closed at 1. At most one pair of sides
/// may be mirrored.
void az_wrapped_shape(const AzPart *part, const AzWrapped *wrapped, double fold);

/// As in AzModel.
AzVec2 az_wrapped_stretch(const AzWrapped *wrapped);

/// A point of the Möbius strip that a rectangle of that length and width makes. `u` is along it and
/// `v` across, both from −1/2 to 1/2. Its middle is at the origin, and it goes round y.
AzVec3 az_strip_point(AzVec2 size, double u, double v);

/// A point of the doughnut that a rectangle makes, if that is `slimness` times as long as it is
/// wide. Its ring is the unit circle about z. `u` is turns round that, and `v` round its tube.
AzVec3 az_doughnut_point(double slimness, double u, double v);

/// Whether it is the page's y that goes the long way round, and so lies along the model's x.
bool az_wrapped_is_turned(const AzWrapped *wrapped);
