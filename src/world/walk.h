// Carrying a pose along a geodesic, through links, until a wall.
//
// Ties: a walk that ends exactly on a link has not crossed it, and a ray exactly through a corner
// goes as one just to its left would.
#pragma once

#include "world/world.h"

/// Resizing links can nest without end, so a walk is stopped after this many crossings.
#define AZ_MAX_CROSSINGS 1000000

/// The part of a walk in one patch.
typedef struct AzTrack {
    AzPatchId patch;
    AzVec3 from, to;
    bool mirrored;
    AzFaceId crossed; ///< The link's face that it ends by going through.
    double travelled; ///< By the whole walk, at `to`.
} AzTrack;

typedef AZ_ARRAY(AzTrack) AzTrail;

typedef struct AzWalkDesc {
    AzVec2 direction; ///< A unit vector in the pose's frame.
    double length;    ///< In the pose's own units. Not negative.
    unsigned blocks;  ///< The faces that stop it.
    /// A link that would take the size outside [1/limit, limit] stops it. 0: no limit.
    double size_limit;
    AzTrail *trail;     ///< Gets each track, unless it is NULL.
    int most_crossings; ///< In place of AZ_MAX_CROSSINGS, unless it is 0.
    /// Unless it is NULL, this is asked after each crossing, and ends the walk by returning false.
    bool (*goes_on)(void *context, const AzTrail *trail);
    void *context;
} AzWalkDesc;

typedef struct AzWalk {
    double length; ///< Covered, in the pose's own units.
    int crossings;
    unsigned tags; ///< Of all the links that it crossed.
    bool stopped;  ///< Then `pose->beside` is the face that stopped it.
} AzWalk;

/// Whether a size is from 1/limit to limit, but for rounding.
static inline bool az_size_is_within(double size, double limit)
{
    limit *= 1 + AZ_COINCIDENT;
    return size <= limit && size * limit >= 1;
}

/// Parallel-transports `pose`.
AzWalk az_walk(const AzWorld *world, AzPose *pose, AzWalkDesc desc);

/// Walks by an offset in the pose's frame.
static inline AzWalk az_walk_by(const AzWorld *world, AzPose *pose, AzVec2 offset, unsigned blocks)
{
    return az_walk(world, pose,
                   (AzWalkDesc){az_unit2(offset), az_length2(offset), .blocks = blocks});
}

/// Whether the pose is inside a pillar. `widest` is at least the diameter of any pillar.
bool az_is_in_pillar(const AzWorld *world, AzPose pose, double widest);
