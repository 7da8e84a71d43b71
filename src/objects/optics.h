// The questions that game rules ask about light. The answers never depend on the window.
#pragma once

#include "objects/stage.h"
#include "sight/sight.h"
#include "world/walk.h"

/// One unblocked geodesic between the player's centre and another object's.
typedef struct AzSightLine {
    AzVec2 from_object; ///< The direction in which it leaves the object, in that one's frame.
    AzVec2 from_player; ///< The walk from the player to the object.
} AzSightLine;

typedef AZ_ARRAY(AzSightLine) AzSightLines;

/// Where a ray goes into a disc.
typedef struct AzEntry {
    double distance;
    AzVec2 source; ///< The direction that the ray comes from, in the disc's frame.
} AzEntry;

typedef AZ_ARRAY(AzEntry) AzEntries;

typedef struct AzOptics AzOptics;

/// Work is counted in about nanoseconds of a desktop computer. A map whose first tick asks for more
/// than the first of these is refused. Whatever a tick or a frame asks beyond the second gets an
/// empty answer, so that it still ends in time.
#define AZ_OPTICS_START_EFFORT 6e6
#define AZ_OPTICS_TICK_EFFORT 8e6

AzOptics *az_optics_create(const AzLevel *level);

/// Accepts NULL.
void az_optics_destroy(AzOptics *optics);

/// Starts the count of work afresh, for a tick or a frame.
void az_optics_begin_round(AzOptics *optics);
double az_optics_effort(const AzOptics *optics);

/// Those that are no longer than `range`, about nearest first, until there are 256 or opaque discs
/// have stopped 100. Like every result here, it is good until the next call.
const AzSightLines *az_optics_sight_lines(const AzStage *stage, AzObjectId id, double range);

/// How many degrees of the player's 360 the object's images fill, out to `range`.
double az_optics_degrees(const AzStage *stage, AzObjectId id, double range);

/// The way of a ray until a wall, or an opaque disc that it enters from outside.
const AzTrail *az_optics_shine(const AzStage *stage, AzPose from, AzVec2 offset);

/// The way of a beam along a pose's v1. It stops as that ray does, and mirrors turn it.
const AzTrail *az_optics_cast_beam(const AzStage *stage, AzPose from, double length);

/// The same from an object. It is kept until something moves.
const AzTrail *az_optics_beam(const AzStage *stage, AzObjectId id, double length);

/// Each place where a trail goes into a disc from outside.
const AzEntries *az_optics_entries(const AzStage *stage, const AzTrail *trail, const AzPose *centre,
                                   double radius);

/// All that can be seen from an object, out to `range`. Opaque discs hide nothing in it.
const AzSight *az_optics_view(const AzStage *stage, AzObjectId id, double range);
