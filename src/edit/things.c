#include "edit/things.h"

#include "world/route.h"
#include "world/walk.h"

#define LONGEST_THING 30

static AzThingKind owner_kind(AzThingKind kind)
{
    if (kind == AZ_THING_WALL || kind == AZ_THING_LINK) {
        return AZ_THING_PATCH;
    }
    return kind == AZ_THING_PILLAR ? AZ_THING_SPACE : AZ_THING_MAP;
}

const char *az_thing_list_key(AzThingKind kind)
{
    static const char *const keys[AZ_THING_KINDS] = {
        "map", "patches", "spaces", "seams", "lines", "objects", "walls", "links", "pillars"};
    return keys[kind];
}

cJSON *az_member(const cJSON *object, const char *key)
{
    cJSON *member = cJSON_GetObjectItem(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

cJSON *az_thing_owner(const AzDocument *document, AzThing thing)
{
    return az_thing_value(document, (AzThing){owner_kind(thing.kind), thing.owner});
}

cJSON *az_thing_list(const AzDocument *document, AzThing thing)
{
    return az_member(az_thing_owner(document, thing), az_thing_list_key(thing.kind));
}

cJSON *az_thing_value(const AzDocument *document, AzThing thing)
{
    return thing.kind == AZ_THING_MAP
               ? document->root
               : cJSON_GetArrayItem(az_thing_list(document, thing), thing.index);
}

const char *az_thing_name(const AzDocument *document, AzThing thing)
{
    return cJSON_GetStringValue(az_member(az_thing_value(document, thing), "name"));
}

static AzThing narrow(const AzDocument *document, AzThing outer, size_t offset)
{
    for (int kind = AZ_THING_PATCH; kind < AZ_THING_KINDS; kind++) {
        AzThing thing = {(AzThingKind)kind, 0, outer.index};
        const cJSON *list =
            owner_kind(thing.kind) == outer.kind ? az_thing_list(document, thing) : NULL;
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

AzThing az_thing_at(const AzDocument *document, size_t offset)
{
    return narrow(document, (AzThing){0}, offset);
}

AzThing az_thing_of_patch(const AzLevel *level, int patch)
{
    int space = level->world.patches.items[patch].space;
    return space != AZ_NONE ? (AzThing){AZ_THING_SPACE, space} : (AzThing){AZ_THING_PATCH, patch};
}

int az_thing_first_patch(const AzLevel *level, AzThing floor)
{
    return floor.kind == AZ_THING_SPACE ? level->spaces.items[floor.index].first_patch
                                        : floor.index;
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

AzAnchors az_thing_anchors(const AzDocument *document, const AzLevel *level, AzThing thing)
{
    const cJSON *value = az_thing_value(document, thing);
    AzAnchors anchors = {0};
    if (value && thing.kind == AZ_THING_OBJECT &&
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

bool az_thing_pose(const AzDocument *document, const AzLevel *level, AzThing thing, AzPose *pose)
{
    const cJSON *value = az_thing_value(document, thing);
    if (!value || thing.kind == AZ_THING_MAP) {
        return false;
    }
    if (thing.kind == AZ_THING_PATCH || thing.kind == AZ_THING_SPACE) {
        *pose = az_patch_middle(&level->world, az_thing_first_patch(level, thing));
        return true;
    }
    if (thing.kind == AZ_THING_OBJECT) {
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

AzVec2 az_thing_way(const AzWorld *world, AzThing thing, const AzPose *from, const AzPose *to)
{
    if (owner_kind(thing.kind) == AZ_THING_PATCH && from->patch == to->patch) {
        return az_scale2(
            az_frame_offset_to(world->patches.items[to->patch].k, from->frame, to->frame.p),
            1 / from->size);
    }
    return az_route(world, from, (AzSite){to->patch, to->frame.p}, LONGEST_THING).offset;
}

AzPose az_thing_slide(const AzWorld *world, AzThing thing, AzPose pose, AzVec2 offset)
{
    AzPose slid = pose;
    slid.frame =
        az_frame_move(world->patches.items[pose.patch].k, pose.frame, az_scale2(offset, pose.size));
    if (owner_kind(thing.kind) == AZ_THING_PATCH &&
        az_polygon_contains(az_world_polygon(world, pose.patch), slid.frame.p)) {
        return slid;
    }
    az_walk_by(world, &pose, offset, 0);
    return pose;
}
