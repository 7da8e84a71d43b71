// The parts of a map that can be selected, and where each is in its text and in its world.
#pragma once

#include "document/document.h"
#include "objects/level.h"

typedef enum AzItemKind {
    AZ_ITEM_MAP,
    AZ_ITEM_PATCH,
    AZ_ITEM_SPACE,
    AZ_ITEM_SEAM,
    AZ_ITEM_LINE,
    AZ_ITEM_OBJECT,
    AZ_ITEM_WALL, ///< These are inside a patch,
    AZ_ITEM_LINK,
    AZ_ITEM_PILLAR, ///< and this inside a space.
    AZ_ITEM_KINDS
} AzItemKind;

/// Zeroed, it is the map as a whole.
typedef struct AzItem {
    AzItemKind kind;
    int index; ///< In its list.
    int owner; ///< The index of the patch or space that it is inside.
} AzItem;

static inline bool az_item_is(AzItem a, AzItem b)
{
    return a.kind == b.kind && a.index == b.index && a.owner == b.owner;
}

/// The key of the list that holds that kind.
const char *az_item_list_key(AzItemKind kind);

/// A member that is there and not null, in any letter case. Accepts NULL.
cJSON *az_member(const cJSON *object, const char *key);

/// What has the thing's list as a member; that list; and the thing. Each is NULL if it is missing.
cJSON *az_item_owner(const AzDocument *document, AzItem thing);
cJSON *az_item_list(const AzDocument *document, AzItem thing);
cJSON *az_item_value(const AzDocument *document, AzItem thing);

/// NULL if it has none.
const char *az_item_name(const AzDocument *document, AzItem thing);

/// The smallest thing whose text holds that byte.
AzItem az_item_at(const AzDocument *document, size_t offset);

/// The written patch itself, or the space that made it.
AzItem az_item_of_patch(const AzLevel *level, int patch);

/// The next two need the level that the document makes. This gives the thing's first patch.
int az_item_first_patch(const AzLevel *level, AzItem floor);

/// A place to point at. Returns false if it has none.
bool az_item_pose(const AzDocument *document, const AzLevel *level, AzItem thing, AzPose *pose);

/// A place in a patch, near its middle and never on its edge.
AzPose az_patch_middle(const AzWorld *world, int patch);

/// The places that a thing's text gives: its "at" or its "start", or its two ends.
typedef struct AzAnchors {
    AzAnchor items[2];
    int count;
} AzAnchors;

AzAnchors az_item_anchors(const AzDocument *document, const AzLevel *level, AzItem thing);

/// These two are a route and a walk for moving a thing. A patch's own walls and links keep to its
/// coordinates, and so do not go through a link, or themselves.
AzVec2 az_item_way(const AzWorld *world, AzItem thing, const AzPose *from, const AzPose *to);
AzPose az_item_slide(const AzWorld *world, AzItem thing, AzPose pose, AzVec2 offset);
