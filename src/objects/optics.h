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

AzOptics *az_optics_create(void);

/// Accepts NULL.
void az_optics_destroy(AzOptics *optics);

/// Those that are no longer than `range`. Like every result here, it is good until the next call.
const AzSightLines *az_optics_sight_lines(const AzStage *stage, AzObjectId id, double range);

/// How many degrees of the player's 360 the object's images fill, out to `range`.
double az_optics_degrees(const AzStage *stage, AzObjectId id, double range);

/// The way of a ray until a wall, or an opaque disc that it enters from outside.
const AzTrail *az_optics_shine(const AzStage *stage, AzPose from, AzVec2 offset);

/// Each place where a trail goes into a disc from outside.
const AzEntries *az_optics_entries(const AzStage *stage, const AzTrail *trail, const AzPose *centre,
                                   double radius);

/// All that can be seen from an object, out to `range`. Opaque discs hide nothing in it.
const AzSight *az_optics_view(const AzStage *stage, AzObjectId id, double range);
