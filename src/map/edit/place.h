// Adding objects, pillars and lines to the floor.
#pragma once

#include "map/edit/edit.h"
#include "map/edit/snap.h"

#define AZ_SHORTEST_LINE AZ_SMALLEST_RING

/// `type` is NULL for a pillar.
bool az_edit_place(AzEdit *edit, const AzObjectType *type, const AzPose *pose);

/// Adds an object of any type but a segment, which is given as JSON with no place.
bool az_edit_place_json(AzEdit *edit, const char *json, const AzPose *pose);

/// Where an object of that type, which may be NULL, would stand if it were put at a pose.
AzPose az_resting_pose(const AzWorld *world, const AzObjectType *type, const AzPose *pose);

/// Refuses if the pose has none.
bool az_edit_find_address(AzEdit *edit, const AzPose *pose, AzAddress *address);

typedef enum AzLineKind {
    AZ_DRAW_STONE,
    AZ_DRAW_GLASS,
    AZ_DRAW_SIEVE,
    AZ_DRAW_PAINT,
    AZ_DRAW_DOOR,
    AZ_DRAW_KINDS
} AzLineKind;

/// With `ring`, the course is a radius of the circle that is drawn.
bool az_edit_draw(AzEdit *edit, AzLineKind kind, const AzCourse *course, bool ring);
