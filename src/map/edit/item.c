#include "map/edit/item.h"

#include "world/route.h"
#include "world/walk.h"

#define LONGEST_THING 30

static AzItemKind owner_kind(AzItemKind kind)
{
    if (kind == AZ_ITEM_WALL || kind == AZ_ITEM_LINK) {
        return AZ_ITEM_PATCH;
    }
    return kind == AZ_ITEM_PILLAR ? AZ_ITEM_SPACE : AZ_ITEM_MAP;
}

const char *az_item_list_key(AzItemKind kind)
{
    static const char *const keys[AZ_ITEM_KINDS] = {
        "map", "patches", "spaces", "seams", "lines", "objects", "walls", "links", "pillars"};
    return keys[kind];
}

cJSON *az_member(const cJSON *object, const char *key)
{
    cJSON *member = cJSON_GetObjectItem(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

cJSON *az_item_owner(const AzDocument *document, AzItem thing)
{
    return az_item_value(document, (AzItem){owner_kind(thing.kind), thing.owner});
}

cJSON *az_item_list(const AzDocument *document, AzItem thing)
{
    return az_member(az_item_owner(document, thing), az_item_list_key(thing.kind));
}

cJSON *az_item_value(const AzDocument *document, AzItem thing)
{
    return thing.kind == AZ_ITEM_MAP
               ? document->root
               : cJSON_GetArrayItem(az_item_list(document, thing), thing.index);
}

const char *az_item_name(const AzDocument *document, AzItem thing)
{
    return cJSON_GetStringValue(az_member(az_item_value(document, thing), "name"));
}

static AzItem narrow(const AzDocument *document, AzItem outer, size_t offset)
{
    for (int kind = AZ_ITEM_PATCH; kind < AZ_ITEM_KINDS; kind++) {
        AzItem thing = {(AzItemKind)kind, 0, outer.index};
        const cJSON *list =
            owner_kind(thing.kind) == outer.kind ? az_item_list(document, thing) : NULL;
        for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
            AzTextSpan span = az_document_span(document, item);
            if (offset >= span.start && offset < span.end) {
                return narrow(document, thing, offset);
            }
            thing.index++;
        }
    }
    return outer;
}

AzItem az_item_at(const AzDocument *document, size_t offset)
{
    return narrow(document, (AzItem){0}, offset);
}

AzItem az_item_of_patch(const AzLevel *level, int patch)
{
    int space = level->world.patches.items[patch].space;
    return space != AZ_NONE ? (AzItem){AZ_ITEM_SPACE, space} : (AzItem){AZ_ITEM_PATCH, patch};
}

int az_item_first_patch(const AzLevel *level, AzItem floor)
{
    return floor.kind == AZ_ITEM_SPACE ? level->spaces.items[floor.index].first_patch : floor.index;
}

AzPose az_patch_middle(const AzWorld *world, int patch)
{
    AzPolygon polygon = az_world_polygon(world, patch);
    double k = world->patches.items[patch].k;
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

AzAnchors az_item_anchors(const AzDocument *document, const AzLevel *level, AzItem thing)
{
    const cJSON *value = az_item_value(document, thing);
    AzAnchors anchors = {0};
    if (value && thing.kind == AZ_ITEM_OBJECT &&
        level->objects.items[thing.index].shape != AZ_SHAPE_SEGMENT) {
        return (AzAnchors){{{.key = "at", .pose = level->objects.items[thing.index].pose}}, 1};
    }
    AZ_EACH (const AzAnchor, anchor, level->anchors) {
        if (value && anchor->source == az_document_span(document, value).start &&
            anchors.count < AZ_COUNT(anchors.items)) {
            anchors.items[anchors.count++] = *anchor;
        }
    }
    return anchors;
}

bool az_item_pose(const AzDocument *document, const AzLevel *level, AzItem thing, AzPose *pose)
{
    const cJSON *value = az_item_value(document, thing);
    if (!value || thing.kind == AZ_ITEM_MAP) {
        return false;
    }
    if (thing.kind == AZ_ITEM_PATCH || thing.kind == AZ_ITEM_SPACE) {
        *pose = az_patch_middle(&level->world, az_item_first_patch(level, thing));
        return true;
    }
    if (thing.kind == AZ_ITEM_OBJECT) {
        *pose = level->objects.items[thing.index].pose;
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

AzVec2 az_item_way(const AzWorld *world, AzItem thing, const AzPose *from, const AzPose *to)
{
    if (owner_kind(thing.kind) == AZ_ITEM_PATCH && from->patch == to->patch) {
        return az_scale2(
            az_frame_offset_to(world->patches.items[to->patch].k, from->frame, to->frame.p),
            1 / from->size);
    }
    return az_route(world, from, (AzSite){to->patch, to->frame.p}, LONGEST_THING).offset;
}

AzPose az_item_slide(const AzWorld *world, AzItem thing, AzPose pose, AzVec2 offset)
{
    AzPose slid = pose;
    slid.frame =
        az_frame_move(world->patches.items[pose.patch].k, pose.frame, az_scale2(offset, pose.size));
    if (owner_kind(thing.kind) == AZ_ITEM_PATCH &&
        az_polygon_contains(az_world_polygon(world, pose.patch), slid.frame.p)) {
        return slid;
    }
    az_walk_by(world, &pose, offset, 0);
    return pose;
}
