#include "map/edit/item.h"

#include "objects/registry.h"
#include "world/route.h"
#include "world/walk.h"

#define LONGEST_ITEM 30

static const struct {
    const char *list_key;
    AzItemKind owner;
} KINDS[AZ_ITEM_KINDS] = {
    [AZ_ITEM_MAP] = {"map"}, // No list holds it, but it needs a word.
    [AZ_ITEM_PATCH] = {"patches"},
    [AZ_ITEM_SPACE] = {"spaces"},
    [AZ_ITEM_SEAM] = {"seams"},
    [AZ_ITEM_LINE] = {"lines"},
    [AZ_ITEM_OBJECT] = {"objects"},
    [AZ_ITEM_WALL] = {"walls", AZ_ITEM_PATCH},
    [AZ_ITEM_LINK] = {"links", AZ_ITEM_PATCH},
    [AZ_ITEM_PILLAR] = {"pillars", AZ_ITEM_SPACE},
    [AZ_ITEM_CONE] = {"cones", AZ_ITEM_SPACE},
    [AZ_ITEM_HOLE] = {"holes", AZ_ITEM_SPACE},
    [AZ_ITEM_LENS] = {"lenses", AZ_ITEM_SPACE},
};

int az_items_find(const AzItems *items, AzItem item)
{
    for (int i = 0; i < items->count; i++) {
        if (az_item_is(items->items[i], item)) {
            return i;
        }
    }
    return AZ_NONE;
}

void az_items_add_once(AzItems *items, AzItem item)
{
    if (az_items_find(items, item) == AZ_NONE) {
        AZ_PUSH(*items, item);
    }
}

AzItemKind az_item_owner_kind(AzItemKind kind)
{
    return KINDS[kind].owner;
}

const AzKeyTable *az_item_keys(AzItemKind kind)
{
    if (kind == AZ_ITEM_MAP) {
        return &az_top_keys;
    }
    AzMapKeys keys = az_keys_of(az_item_keys(KINDS[kind].owner), NULL);
    const AzKeyTable *table = az_keys_find(&keys, KINDS[kind].list_key)->table;
    AZ_RELEASE(keys);
    return table;
}

const char *az_item_list_key(AzItemKind kind)
{
    return KINDS[kind].list_key;
}

cJSON *az_item_owner(const AzDocument *document, AzItem item)
{
    return az_item_value(document, (AzItem){az_item_owner_kind(item.kind), item.owner});
}

cJSON *az_item_list(const AzDocument *document, AzItem item)
{
    return az_member(az_item_owner(document, item), az_item_list_key(item.kind));
}

cJSON *az_item_value(const AzDocument *document, AzItem item)
{
    return item.kind == AZ_ITEM_MAP ? document->root
                                    : cJSON_GetArrayItem(az_item_list(document, item), item.index);
}

const char *az_item_name(const AzDocument *document, AzItem item)
{
    return cJSON_GetStringValue(az_member(az_item_value(document, item), "name"));
}

static void list_items(AzItems *items, AzItem outer, const cJSON *value)
{
    for (int kind = AZ_ITEM_PATCH; kind < AZ_ITEM_KINDS; kind++) {
        AzItem item = {(AzItemKind)kind, 0, outer.index};
        const cJSON *list =
            KINDS[kind].owner == outer.kind ? az_member(value, KINDS[kind].list_key) : NULL;
        for (const cJSON *entry = list ? list->child : NULL; entry; entry = entry->next) {
            AZ_PUSH(*items, item);
            list_items(items, item, entry);
            item.index++;
        }
    }
}

AzItems az_items_of(const AzDocument *document)
{
    AzItems items = {0};
    list_items(&items, (AzItem){0}, document->root);
    return items;
}

static AzItem narrow(const AzDocument *document, AzItem outer, size_t offset)
{
    for (int kind = AZ_ITEM_PATCH; kind < AZ_ITEM_KINDS; kind++) {
        AzItem item = {(AzItemKind)kind, 0, outer.index};
        const cJSON *list =
            az_item_owner_kind(item.kind) == outer.kind ? az_item_list(document, item) : NULL;
        for (const cJSON *entry = list ? list->child : NULL; entry; entry = entry->next) {
            AzTextSpan span = az_document_span(document, entry);
            if (offset >= span.start && offset < span.end) {
                return narrow(document, item, offset);
            }
            item.index++;
        }
    }
    return outer;
}

AzItem az_item_at(const AzDocument *document, size_t offset)
{
    return narrow(document, (AzItem){0}, offset);
}

AzItem az_item_of_value(const AzDocument *document, const cJSON *value)
{
    return az_item_at(document, az_document_span(document, value).start);
}

const AzHole *az_item_hole(const AzDocument *document, const AzLevel *level, AzItem item)
{
    const cJSON *value = item.kind >= AZ_ITEM_HOLE ? az_item_value(document, item) : NULL;
    return value ? az_hole_from_text(level, az_document_span(document, value).start) : NULL;
}

AzVec2 az_pair_of(const cJSON *value)
{
    const cJSON *x = cJSON_IsArray(value) ? value->child : NULL;
    return x && cJSON_IsNumber(x) && cJSON_IsNumber(x->next)
               ? (AzVec2){x->valuedouble, x->next->valuedouble}
               : (AzVec2){0, 0};
}

double az_number_of(const cJSON *record, const char *key, double fallback)
{
    const cJSON *member = az_member(record, key);
    return cJSON_IsNumber(member) ? member->valuedouble : fallback;
}

AzItem az_item_of_patch(const AzLevel *level, AzPatchId patch)
{
    int space = az_world_patch(&level->world, patch)->space;
    return space != AZ_NONE ? (AzItem){AZ_ITEM_SPACE, space} : (AzItem){AZ_ITEM_PATCH, patch};
}

AzPatchId az_item_first_patch(const AzLevel *level, AzItem floor)
{
    return floor.kind == AZ_ITEM_SPACE ? level->spaces.items[floor.index].first_patch
                                       : (AzPatchId)floor.index;
}

AzPose az_patch_middle(const AzWorld *world, AzPatchId patch)
{
    AzPolygon polygon = az_world_polygon(world, patch);
    double k = az_world_curvature(world, patch);
    AzVec3 sum = {0, 0, 0};
    for (int i = 0; i < polygon.count; i++) {
        sum = az_add(sum, polygon.corners[i]);
    }
    AzVec3 point = az_point_normalize(k, sum);
    // The middle of a bent patch may be outside it. Then a place just inside an edge will do.
    AzSegment edge = az_polygon_edge(k, polygon, 0, az_polygon_is_clockwise(polygon));
    for (int halvings = 0; halvings < 20 && !az_polygon_contains(polygon, point); halvings++) {
        point = az_frame_advance(k, edge.frame, -ldexp(edge.half, -halvings)).p;
    }
    return az_pose_make(patch, az_frame_at(k, point));
}

AzAnchors az_item_anchors(const AzDocument *document, const AzLevel *level, AzItem item)
{
    const cJSON *value = az_item_value(document, item);
    AzAnchors anchors = {0};
    if (value && item.kind == AZ_ITEM_OBJECT &&
        level->objects.items[item.index].shape != AZ_SHAPE_SEGMENT) {
        return (AzAnchors){{{.key = "at", .pose = level->objects.items[item.index].pose}}, 1};
    }
    if (value && item.kind == AZ_ITEM_CONE) {
        AzFrame apex = az_frame_move(0, AZ_FRAME_ORIGIN, az_pair_of(az_member(value, "at")));
        AzPatchId floor = az_uncut_first_patch(level, item.owner);
        return (AzAnchors){{{.key = "at", .pose = az_cut_pose(level, az_pose_make(floor, apex))}},
                           1};
    }
    AZ_EACH (const AzAnchor, anchor, level->anchors) {
        if (value && anchor->source == az_document_span(document, value).start &&
            anchors.count < AZ_COUNT(anchors.items)) {
            anchors.items[anchors.count++] = *anchor;
        }
    }
    return anchors;
}

bool az_item_pose(const AzDocument *document, const AzLevel *level, AzItem item, AzPose *pose)
{
    const cJSON *value = az_item_value(document, item);
    if (!value || item.kind == AZ_ITEM_MAP) {
        return false;
    }
    if (az_item_is_floor(item)) {
        AzPatchId first =
            item.kind == AZ_ITEM_SPACE ? az_uncut_first_patch(level, item.index) : item.index;
        *pose = az_cut_pose_on_floor(level, az_patch_middle(az_uncut_world(level), first));
        return true;
    }
    const AzHole *hole = az_item_hole(document, level, item);
    if (hole) {
        *pose = az_cut_pose_on_floor(level, hole->centre);
        return true;
    }
    if (item.kind == AZ_ITEM_CONE) {
        *pose = az_item_anchors(document, level, item).items[0].pose;
        return true;
    }
    if (item.kind == AZ_ITEM_OBJECT) {
        *pose = level->objects.items[item.index].pose;
        return true;
    }
    AzTextSpan span = az_document_span(document, value);
    AZ_EACH (const AzFace, face, level->world.faces) {
        if (face->source >= span.start && face->source < span.end) {
            *pose = az_pose_make(face->patch, face->segment.frame);
            return true;
        }
    }
    return false;
}

AzVec2 az_item_route(const AzLevel *level, AzItem item, const AzPose *from, const AzPose *to)
{
    const AzWorld *world = az_uncut_world(level);
    AzPose start = az_uncut_pose(level, *from);
    AzPose end = az_uncut_pose(level, *to);
    if (az_item_owner_kind(item.kind) == AZ_ITEM_PATCH && start.patch == end.patch) {
        return az_scale2(
            az_frame_offset_to(az_world_curvature(world, end.patch), start.frame, end.frame.p),
            1 / start.size);
    }
    return az_route(world, &start, (AzSite){end.patch, end.frame.p}, LONGEST_ITEM).offset;
}

AzPose az_item_slide(const AzLevel *level, AzItem item, AzPose pose, AzVec2 offset)
{
    const AzWorld *world = az_uncut_world(level);
    pose = az_uncut_pose(level, pose);
    AzPose slid = pose;
    slid.frame = az_frame_move(az_world_curvature(world, pose.patch), pose.frame,
                               az_scale2(offset, pose.size));
    if (az_item_owner_kind(item.kind) == AZ_ITEM_PATCH &&
        az_polygon_contains(az_world_polygon(world, pose.patch), slid.frame.p)) {
        return az_cut_pose(level, slid);
    }
    az_walk_by(world, &pose, offset, 0);
    return az_cut_pose(level, pose);
}

const AzObjectType *az_type_of_value(const cJSON *object)
{
    const char *name = cJSON_GetStringValue(az_member(object, "objectType"));
    for (int i = 0; name && i < az_type_count(); i++) {
        if (az_text_matches(az_type(i)->name, name)) {
            return az_type(i);
        }
    }
    return NULL;
}

const char *az_place_key(const cJSON *value)
{
    if (az_member(value, "from")) {
        return "from";
    }
    return az_member(value, "go") || az_member(value, "ring") ? "start" : "at";
}
