// Going round the point where several links end, to learn its total angle.
#pragma once

#include "world/world.h"

/// A point of a patch.
typedef struct AzSite {
    AzPatchId patch;
    AzVec3 point;
} AzSite;

typedef AZ_ARRAY(AzSite) AzSites;

typedef struct AzCorner {
    bool closed;    ///< Links lead all the way round it.
    double degrees; ///< If so, the angle of that trip.
    bool first;     ///< True for exactly one of the sites of a closed corner.
} AzCorner;

/// Not closed if no link ends at the site. `sites`, unless NULL, gets each site that is this same
/// point, beginning with the one given.
AzCorner az_corner(const AzWorld *world, AzSite site, AzSites *sites);

static inline bool az_corner_is_cone(AzCorner corner)
{
    return corner.closed && fabs(corner.degrees - 360) > 1e-4;
}
