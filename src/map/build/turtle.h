// Turtle geometry: a frame that moves over a draft's world, straight on, to a place, or round one.
//
// It ignores written walls. Each move reports at `source`, and returns false, if it cannot be made.
#pragma once

#include "map/build/draft.h"
#include "world/route.h"
#include "world/walk.h"

/// A frame on the floor.
typedef struct AzPlace {
    AzPose pose;
    /// If it is the apex of a cone, that space: bearings from there run up to the cone's angle.
    const AzSpaceDraft *apex;
} AzPlace;

/// One straight move.
typedef struct AzMove {
    AzPose from;
    AzVec2 offset;
} AzMove;

typedef AZ_ARRAY(AzMove) AzMoves;

typedef struct AzTurtle {
    AzDraft *draft;
    const cJSON *source;
    AzPlace at;
    AzMoves *moves; ///< Gets each move, unless it is NULL.
} AzTurtle;

bool az_turtle_go(AzTurtle *turtle, double bearing, double distance);
bool az_turtle_go_to(AzTurtle *turtle, const AzPlace *target);
bool az_turtle_go_round(AzTurtle *turtle, const AzPlace *centre, double degrees);

/// Goes once round the turtle's place, counter-clockwise, leaving out what is off the floor.
bool az_turtle_ring(AzTurtle *turtle, double radius);

/// Walks on behalf of the map, within its allowance of work. `trail` may be NULL.
AzWalk az_draft_walk(AzDraft *draft, AzPose *pose, AzVec2 offset, AzTrail *trail);
