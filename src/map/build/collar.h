// Collars: the thin rings of curved floor that line holes.
//
// Where two circles are sewn together, curvature lies all along the seam. Polygons would gather it
// into a cone point at each corner, and whatever was seen past those would be cut into strips. So
// a ring of equal four-sided patches lies between the polygon that is cut and what it is sewn to,
// with just the curvature that leaves 360° round every corner.
#pragma once

#include "map/build/draft.h"

static inline double az_circumference(double k, double radius)
{
    return 2 * AZ_PI * az_trig(k, radius).s;
}

/// The radius of the circle of that length, or 0 if there is none.
double az_radius_for_circumference(double k, double length);

/// The sides that the collar of such a hole needs.
int az_collar_sides(double k, double radius);

/// The length at which the collars of two holes meet. It is a little more than their circles', so
/// that the way through is as long as if they had none.
double az_throat_length(double k, double radius);

/// These shape the collar of a hole in a floor of curvature k. It gets at least the width that
/// it has already. They return false if none fits.
bool az_shape_collar(AzCollar *collar, double k, double radius, AzRimShape rim);
bool az_shape_lens_collar(AzCollar *collar, double k, double radius, double lens_k);

/// Adds its patches, joined to each other, and gives the first.
AzPatchId az_add_collar(AzDraft *draft, const AzHoleDraft *hole);

/// Adds the patch that fills a lens, joined to its collar. Its first corner is at `bearing`.
AzPatchId az_add_lens(AzDraft *draft, const AzHoleDraft *hole, AzPatchId collar, double bearing);

/// The edges of each patch of a collar. Its sides lead to the patch before and the one after.
enum {
    AZ_COLLAR_RIM,
    AZ_COLLAR_FIRST_SIDE,
    AZ_COLLAR_OUTER,
    AZ_COLLAR_LAST_SIDE
};
