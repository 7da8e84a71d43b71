// A pen that the loader moves over the world: straight on, to a place, or round one.
//
// It ignores written walls. Each move reports at `source`, and returns false, if it cannot be made.
#pragma once

#include "map/loader.h"
#include "world/route.h"
#include "world/walk.h"

/// A frame on the floor.
typedef struct AzPlace {
    AzPose pose;
    /// If it is the apex of a cone, that space: bearings from there run up to the cone's angle.
    const AzSpaceDraft *apex;
} AzPlace;

/// One straight move.
typedef struct AzStride {
    AzPose from;
    AzVec2 offset;
} AzStride;

typedef AZ_ARRAY(AzStride) AzStrides;

typedef struct AzPen {
    AzLoader *loader;
    const cJSON *source;
    AzPlace at;
    AzStrides *strides; ///< Gets each move, unless it is NULL.
} AzPen;

bool az_pen_go(AzPen *pen, double bearing, double distance);
bool az_pen_go_to(AzPen *pen, const AzPlace *target);
bool az_pen_go_round(AzPen *pen, const AzPlace *centre, double degrees);

/// Goes once round the pen's place, counter-clockwise, leaving out what is off the floor.
bool az_pen_ring(AzPen *pen, double radius);

/// Walks on behalf of the map, within its allowance of work. `trail` may be NULL.
AzWalk az_pen_walk(AzLoader *loader, AzPose *pose, AzVec2 offset, AzTrail *trail);

/// Uses up some of that allowance. Returns false, with one report, when it is gone.
bool az_spend(AzLoader *loader, const cJSON *source, double work);
