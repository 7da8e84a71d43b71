// Saying where a pose is, in the words that a map would use.
#pragma once

#include "objects/level.h"

/// How far a written place may be from the one that was meant: on the grid of tenths, wherever the
/// pointer was, or on a corner.
#define AZ_ROUGHLY 0.075
#define AZ_CLOSELY 0.0015
#define AZ_EXACTLY 2e-5

typedef struct AzAddress {
    bool found;
    AzPatchId home; ///< The written patch, or the first of the space.
    char at[160];   ///< A place, as JSON.
    AzPose pose;    ///< What the loader makes of it.
} AzAddress;

/// Uses the fewest digits that come within `tolerance`.
AzAddress az_address_of(const AzLevel *level, const AzPose *pose, double tolerance);

/// The pose that a place written there would have, from whose frame angles and bearings count.
AzPose az_written_pose(const AzLevel *level, const AzPose *pose);

/// `"patch": "hall", "at": [1.5, -0.25]`, ready to paste into an object, for the caller to free.
/// NULL if there is no address.
char *az_address_text(const AzLevel *level, const AzPose *pose);

/// How one pose lies from another that is near it, in that one's frame and units.
typedef struct AzRelation {
    bool found;
    AzVec2 offset;
    AzTurn turn;
} AzRelation;

/// Looks through links and walls, as far as `reach`.
AzRelation az_relate(const AzWorld *world, const AzPose *from, const AzPose *to, double reach);
