// The parts of a map that can be selected, and where each is in its text and in its world.
#pragma once

#include "document/document.h"
#include "world/level.h"

typedef enum AzThingKind {
    AZ_THING_MAP,
    AZ_THING_PATCH,
    AZ_THING_SPACE,
    AZ_THING_SEAM,
    AZ_THING_LINE,
    AZ_THING_OBJECT,
    AZ_THING_WALL, ///< These are inside a patch,
    AZ_THING_LINK,
    AZ_THING_PILLAR, ///< and this inside a space.
    AZ_THING_KINDS
} AzThingKind;

/// Zeroed, it is the map as a whole.
typedef struct AzThing {
    AzThingKind kind;
    int index; ///< In its list.
    int owner; ///< The index of the patch or space that it is inside.
} AzThing;

static inline bool az_thing_is(AzThing a, AzThing b)
{
    return a.kind == b.kind && a.index == b.index && a.owner == b.owner;
}

/// The key of the list that holds that kind.
const char *az_thing_list_key(AzThingKind kind);

/// A member that is there and not null, in any letter case. Accepts NULL.
cJSON *az_member(const cJSON *object, const char *key);

/// What has the thing's list as a member; that list; and the thing. Each is NULL if it is missing.
cJSON *az_thing_owner(const AzDocument *document, AzThing thing);
cJSON *az_thing_list(const AzDocument *document, AzThing thing);
cJSON *az_thing_value(const AzDocument *document, AzThing thing);

/// NULL if it has none.
const char *az_thing_name(const AzDocument *document, AzThing thing);

/// The smallest thing whose text holds that byte.
AzThing az_thing_at(const AzDocument *document, size_t offset);

/// The written patch itself, or the space that made it.
AzThing az_thing_of_patch(const AzLevel *level, int patch);

/// The next two need the level that the document makes. This gives the thing's first patch.
int az_thing_first_patch(const AzLevel *level, AzThing floor);

/// A place to point at. Returns false if it has none.
bool az_thing_pose(const AzDocument *document, const AzLevel *level, AzThing thing, AzPose *pose);

/// A place in a patch, near its middle and never on its edge.
AzPose az_patch_middle(const AzWorld *world, int patch);

/// The places that a thing's text gives: its "at" or its "start", or its two ends.
typedef struct AzAnchors {
    AzAnchor items[2];
    int count;
} AzAnchors;

AzAnchors az_thing_anchors(const AzDocument *document, const AzLevel *level, AzThing thing);

/// These two are a route and a walk for moving a thing. A patch's own walls and links keep to its
/// coordinates, and so do not go through a link, or themselves.
AzVec2 az_thing_way(const AzWorld *world, AzThing thing, const AzPose *from, const AzPose *to);
AzPose az_thing_slide(const AzWorld *world, AzThing thing, AzPose pose, AzVec2 offset);
