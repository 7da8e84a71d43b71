// The parts of a map that can be selected, and where each is in its text and in its world.
#pragma once

#include "map/edit/uncut.h"
#include "map/format.h"

typedef enum AzItemKind {
    AZ_ITEM_MAP,
    AZ_ITEM_PATCH,
    AZ_ITEM_SPACE,
    AZ_ITEM_SEAM,
    AZ_ITEM_LINE,
    AZ_ITEM_OBJECT,
    AZ_ITEM_WALL,   ///< In a patch.
    AZ_ITEM_LINK,   ///< In a patch.
    AZ_ITEM_PILLAR, ///< In a space, as the rest are.
    AZ_ITEM_CONE,
    AZ_ITEM_HOLE,
    AZ_ITEM_LENS,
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

static inline bool az_item_is_floor(AzItem item)
{
    return item.kind == AZ_ITEM_PATCH || item.kind == AZ_ITEM_SPACE;
}

/// Whether it is anything but the map, a floor or a seam.
static inline bool az_item_lies_on_floor(AzItem item)
{
    return item.kind > AZ_ITEM_SEAM;
}

/// Release it with AZ_RELEASE.
typedef AZ_ARRAY(AzItem) AzItems;

/// Its place in the list, or AZ_NONE.
int az_items_find(const AzItems *items, AzItem item);

void az_items_add_once(AzItems *items, AzItem item);

/// The kind of item that holds that kind's list.
AzItemKind az_item_owner_kind(AzItemKind kind);

/// The table of that kind's keys.
const AzKeyTable *az_item_keys(AzItemKind kind);

/// The key of the list that holds that kind.
const char *az_item_list_key(AzItemKind kind);

/// What has the item's list as a member; that list; and the item. Each is NULL if it is missing.
cJSON *az_item_owner(const AzDocument *document, AzItem item);
cJSON *az_item_list(const AzDocument *document, AzItem item);
cJSON *az_item_value(const AzDocument *document, AzItem item);

/// NULL if it has none.
const char *az_item_name(const AzDocument *document, AzItem item);

/// Every item but the map: the patches and spaces, each with what is inside it, and then the rest.
AzItems az_items_of(const AzDocument *document);

/// The smallest item whose text holds that byte.
AzItem az_item_at(const AzDocument *document, size_t offset);

/// The smallest item that is that value, or holds it.
AzItem az_item_of_value(const AzDocument *document, const cJSON *value);

/// NULL unless the item is a hole or a lens. The level must be the one that the document makes.
const AzHole *az_item_hole(const AzDocument *document, const AzLevel *level, AzItem item);

/// A list of two numbers. Anything else gives [0, 0].
AzVec2 az_pair_of(const cJSON *value);

/// A member that is a number, or else `fallback`.
double az_number_of(const cJSON *record, const char *key, double fallback);

/// The type that an object's "objectType" names, or NULL.
const AzObjectType *az_type_of_value(const cJSON *object);

/// The key that gives an item's place, or would: "at", "start", or "from", which goes with "to".
const char *az_place_key(const cJSON *value);

/// The written patch itself, or the space that made it.
AzItem az_item_of_patch(const AzLevel *level, AzPatchId patch);

/// The first patch of a patch or a space.
AzPatchId az_item_first_patch(const AzLevel *level, AzItem floor);

/// A place to point at, in the level that the document makes. Returns false if it has none.
bool az_item_pose(const AzDocument *document, const AzLevel *level, AzItem item, AzPose *pose);

/// A place in a patch, near its middle and never on its edge.
AzPose az_patch_middle(const AzWorld *world, AzPatchId patch);

/// The places that an item's text gives: its "at" or its "start", or its two ends.
typedef struct AzAnchors {
    AzAnchor items[2];
    int count;
} AzAnchors;

AzAnchors az_item_anchors(const AzDocument *document, const AzLevel *level, AzItem item);

/// These two are a route and a walk for moving an item. A patch's own walls and links keep to its
/// coordinates, and so do not go through a link, or themselves. Both pass over holes.
AzVec2 az_item_route(const AzLevel *level, AzItem item, const AzPose *from, const AzPose *to);
AzPose az_item_slide(const AzLevel *level, AzItem item, AzPose pose, AzVec2 offset);
