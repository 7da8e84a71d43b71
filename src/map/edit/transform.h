// Adding, moving, turning and copying what lies on the floor.
#pragma once

#include "map/edit/edit.h"
#include "map/edit/snap.h"
#include "objects/script.h"

/// `type` is NULL for a pillar.
bool az_edit_place(AzEdit *edit, const AzObjectType *type, const AzPose *pose);

/// Adds an object of any type but a segment, which is given as JSON with no place.
bool az_edit_place_json(AzEdit *edit, const char *json, const AzPose *pose);

/// Where an object of that type, which may be NULL, would stand if it were put at a pose.
AzPose az_resting_pose(const AzWorld *world, const AzObjectType *type, const AzPose *pose);

/// Refuses if the pose has none.
bool az_edit_find_address(AzEdit *edit, const AzPose *pose, AzAddress *address);

/// The type that an object's "objectType" names, or NULL.
const AzObjectType *az_type_of_value(const cJSON *object);

/// The key that gives an item's place, or would: "at", "start", or "from", which goes with "to".
const char *az_place_key(const cJSON *value);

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

/// Puts the item's anchors at new poses. Its "angle" stays as it was typed.
bool az_edit_move(AzEdit *edit, AzItem item, const AzAnchors *anchors);

/// Gives a line of one leg a new one from the same start.
bool az_edit_reaim(AzEdit *edit, AzItem line, AzVec2 offset);

/// What stands on a tile turns by whole quarters, and at least one.
bool az_edit_turn(AzEdit *edit, AzItem item, double degrees);

/// The same within an edit that has moved the item's text, by which its anchors are found.
bool az_edit_turn_about(AzEdit *edit, AzItem item, const AzAnchors *anchors, double degrees);

/// The copy lies `offset` from the item, unless that is a patch or a space, which has no place.
bool az_edit_duplicate(AzEdit *edit, AzItem item, AzVec2 offset);
