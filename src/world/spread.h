// The shape of a disc: every point within a radius of its centre by an unblocked geodesic.
//
// Near a link it spills into other patches, and near a wall part of it is cut off, so it is kept
// as sectors. Each lies in one patch and knows where the centre would be if that patch went on.
// That is exact through rigid links. Through others it agrees with the true rays at the point of
// the link nearest to the centre.
#pragma once

#include "world/split.h"

/// A disc that wraps round a small world is cut off after this many sectors, nearest first.
#define AZ_MAX_SECTORS 512

typedef struct AzSector {
    AzPatchId patch;
    AzFrame frame; ///< The centre's, in that patch's coordinates.
    double size;
    AzVec2 from, to; ///< Its sides, counter-clockwise in `frame`. Zero for the whole disc.
    AzFaceId entry;  ///< It lies in front of this face, if there is one,
    AzFaceId exit;   ///< and of this one.
} AzSector;

/// Starts zeroed, and is reused so that spreading allocates nothing.
typedef struct AzSpread {
    int limit; ///< In place of AZ_MAX_SECTORS, unless it is 0.
    /// The disc may run on under a pillar that is wider than it, since the pillar hides that part.
    bool under_pillars;
    AZ_ARRAY(AzSector) sectors; ///< The result.
    AZ_ARRAY(AzSector) pending;
    AzInts near_faces;
    AzSplit split;
} AzSpread;

/// `radius` is in the pose's own units.
void az_spread(AzSpread *spread, const AzWorld *world, const AzPose *centre, double radius,
               unsigned blocks);

void az_spread_release(AzSpread *spread);

static inline bool az_sector_is_whole(const AzSector *sector)
{
    return sector->from.x == 0 && sector->from.y == 0;
}

/// Whether a point of the sector's patch is within `slack` of its sides, entry and exit. The radius
/// is not looked at.
bool az_sector_admits(const AzSector *sector, const AzWorld *world, AzVec3 point, double slack);
