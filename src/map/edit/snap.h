// Moving a place, or the end of a line, to where it was probably meant to be.
#pragma once

#include "map/edit/address.h"

typedef struct AzSnapDesc {
    double reach;      ///< How near a feature must be, in the pose's units. 0 snaps to nothing.
    bool to_walls;     ///< Otherwise only to what a body could stand on.
    uint32_t from, to; ///< The text of the item in hand, which must not snap to itself.
} AzSnapDesc;

typedef struct AzSnap {
    AzPose pose;     ///< Carried there, so its frame is still the one that was given.
    bool on_feature; ///< A corner, an end or a midpoint, and not only the grid or a wall's side.
} AzSnap;

AzSnap az_snap(const AzLevel *level, AzPose pose, AzSnapDesc desc);

/// A straight line, as a map would give it.
typedef struct AzCourse {
    AzAddress start;
    double bearing, length; ///< In the frame and units of the start's pose.
} AzCourse;

/// The course along `offset` from `start`, cut short where the floor ends. With `round`, its
/// bearing and length are round numbers, unless it ends on a wall.
AzCourse az_course_make(const AzLevel *level, const AzPose *start, AzVec2 offset, bool round);

static inline AzVec2 az_course_offset(const AzCourse *course)
{
    return az_scale2(az_bearing(course->bearing), course->length);
}

/// Lines take no notice of holes, so it may be in one.
AzPose az_course_end(const AzLevel *level, const AzCourse *course);
