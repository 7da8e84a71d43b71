// Reading places: a point, an object's name, or a walk of legs.
//
// Places that need walking are only found if the world could be built. Otherwise these functions
// return false without a report, since the cause has had one.
#pragma once

#include "map/build/turtle.h"
#include "map/loader.h"

/// What a bare point is measured from.
typedef struct AzHome {
    const cJSON *owner; ///< The object or line.
    AzPatchId patch; ///< A written patch or the first of a space; AZ_NONE if none can be assumed.
} AzHome;

/// Reads the owner's "patch", which is `value` and may be NULL. Returns false after a fault.
bool az_read_home(AzLoader *loader, const cJSON *owner, const cJSON *value, AzHome *home);

/// The written patch that is home, or NULL for a space.
AzPatchDraft *az_home_patch(const AzLoader *loader, AzHome home);

/// A `value` of NULL is the home's origin.
bool az_read_place(AzLoader *loader, const cJSON *value, AzHome home, AzPlace *out);

/// Moves the turtle along a list of legs.
bool az_read_legs(AzLoader *loader, AzTurtle *turtle, const cJSON *list, AzHome home);

/// Where an object is, from its "patch" with "at" and "angle" or "position". `asker` is where a
/// cycle is reported. It is worked out once.
bool az_object_place(AzLoader *loader, AzObjectId id, const cJSON *asker, AzPlace *out);

/// Moves a pose that is just off its written patch onto it, and reports one that is farther off.
bool az_keep_on_floor(AzLoader *loader, const cJSON *value, AzPose *pose);

/// Keeps the place that a key of `owner` gave, among the level's anchors.
void az_add_anchor(AzLoader *loader, const cJSON *owner, const char *key, AzPose pose);

/// The same for both ends of a segment in a written patch.
void az_add_end_anchors(AzLoader *loader, const cJSON *owner, const char *left_key,
                        const char *right_key, const AzSegment *segment, const AzPatchDraft *patch);
