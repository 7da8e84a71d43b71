#include "map/edit/transform.h"

#include "document/number.h"
#include "map/edit/board_text.h"
#include "map/edit/place.h"
#include "map/edit/references.h"
#include "map/values.h"
#include "objects/registry.h"
#include "world/route.h"

#define LONGEST_LEG 20

static const AzObjectType *type_of(const AzEdit *edit, AzItem item)
{
    return item.kind == AZ_ITEM_OBJECT ? az_type(edit->level->objects.items[item.index].type)
                                       : NULL;
}

static const char *route_text(AzEdit *edit, AzVec2 offset)
{
    return az_edit_leg(edit, fmod(az_round(az_degrees(offset), 2), 360),
                       az_round(az_length2(offset), 4));
}

// The level's object of that name or index, which may be in a board's legend. NULL if it has none.
static const AzObject *find_object(const AzLevel *level, const char *name)
{
    int index = az_parse_index(name);
    for (int i = 0; i < level->objects.count; i++) {
        const AzObject *object = &level->objects.items[i];
        if (i == index ||
            (object->name != AZ_NONE && strcmp(level->names.items[object->name], name) == 0)) {
            return object;
        }
    }
    return NULL;
}

// A place that is a walk from another object stays one, so that the two still move together.
static bool move_relative(AzEdit *edit, cJSON *place, const AzPose *pose)
{
    const AzLevel *level = edit->level;
    const char *name = cJSON_GetStringValue(az_member(place, "start"));
    const AzObject *start = name ? find_object(level, name) : NULL;
    if (!start) {
        return false;
    }
    AzPose from = az_uncut_pose(level, start->pose);
    AzPose to = az_uncut_pose(level, *pose);
    AzRoute route =
        az_route(az_uncut_world(level), &from, (AzSite){to.patch, to.frame.p}, LONGEST_LEG);
    if (route.found) {
        az_splice_set(&edit->document, place, "go", route_text(edit, route.offset), NULL);
    }
    return route.found;
}

static const char *frame_text(AzEdit *edit, AzFrame frame)
{
    return az_edit_format(edit, "[[%.9g, %.9g, %.9g], [%.9g, %.9g, %.9g], [%.9g, %.9g, %.9g]]",
                          frame.v1.x, frame.v2.x, frame.p.x, frame.v1.y, frame.v2.y, frame.p.y,
                          frame.v1.z, frame.v2.z, frame.p.z);
}

// The turn that an object with a "position" has, from the frame that an "at" would give it.
static AzTurn turn_of(const AzEdit *edit, AzItem object)
{
    const AzPose *pose = &edit->level->objects.items[object.index].pose;
    double k = az_world_curvature(&edit->level->world, pose->patch);
    AzPose upright = az_pose_make(pose->patch, az_frame_at(k, pose->frame.p));
    return az_relate(&edit->level->world, &upright, pose, AZ_CLOSELY).turn;
}

static void move_frame(AzEdit *edit, cJSON *value, AzTurn turn, const AzAddress *address)
{
    AzDocument *document = &edit->document;
    if (az_item_of_patch(edit->level, address->home).kind == AZ_ITEM_PATCH) {
        az_splice_set(document, value, "position",
                      frame_text(edit, az_frame_orient(address->pose.frame, turn)), NULL);
        return;
    }
    az_splice_set(document, value, "at", address->at, "position");
    az_splice_set(document, value, "angle",
                  az_number_text(az_round(az_degrees(turn.direction), 3)).text, "position");
    az_splice_remove(document, value, az_member(value, "position"));
}

// `original` is the item as the level knows it, which a copy is not.
static bool move_value(AzEdit *edit, cJSON *value, AzItem original, const AzAnchors *anchors)
{
    if (anchors->count == 0) {
        return az_edit_refuse(edit, "this has no place of its own to move; change its fields");
    }
    bool owned = original.kind >= AZ_ITEM_WALL;
    AzItem home = {az_item_owner_kind(original.kind), original.owner};
    for (int i = 0; i < anchors->count; i++) {
        const AzAnchor *anchor = &anchors->items[i];
        AzPose pose = az_resting_pose(&edit->level->world, type_of(edit, original), &anchor->pose);
        AzAddress address;
        if (anchors->count == 1 && move_relative(edit, az_member(value, anchor->key), &pose)) {
            return true;
        }
        if (!az_edit_find_address(edit, &pose, &address)) {
            return false;
        }
        AzItem floor = az_item_of_patch(edit->level, address.home);
        if ((owned || i > 0) && !az_item_is(floor, home)) {
            return az_edit_refuse(edit, "all of this has to stay in one patch or space");
        }
        home = floor;
        if (az_member(value, "position")) {
            move_frame(edit, value, turn_of(edit, original), &address);
        } else {
            az_splice_set(&edit->document, value, anchor->key, address.at,
                          az_member(value, "go") ? "go" : "ring");
        }
    }
    if (!owned) {
        az_edit_set_home(edit, value, home);
    }
    return true;
}

bool az_edit_move(AzEdit *edit, AzItem item, const AzAnchors *anchors)
{
    AzItem twin = az_link_twin(&edit->document, item);
    if (!az_item_is(twin, item) && anchors->count == 2) {
        AzAnchors swapped = *anchors;
        swapped.items[0].pose = anchors->items[1].pose;
        swapped.items[1].pose = anchors->items[0].pose;
        move_value(edit, az_item_value(&edit->document, twin), twin, &swapped);
    }
    return move_value(edit, az_item_value(&edit->document, item), item, anchors);
}

bool az_edit_reaim(AzEdit *edit, AzItem line, AzVec2 offset)
{
    if (az_length2(offset) < AZ_SHORTEST_LINE) {
        return az_edit_refuse(edit, "that line would have no length");
    }
    az_splice_set(&edit->document, az_item_value(&edit->document, line), "go",
                  route_text(edit, offset), NULL);
    return true;
}

static const char *angle_text(AzEdit *edit, const cJSON *old, double degrees)
{
    double angle = (old ? cJSON_GetNumberValue(old) : 0) + degrees;
    // One that was typed as negative stays so, for as long as it is.
    angle = fmod(angle < 0 && angle >= degrees ? angle + 360 : angle, 360);
    return az_edit_format(edit, "%s", az_number_text(az_round(angle, 6)).text);
}

static bool turn_ends(AzEdit *edit, AzItem item, AzAnchors anchors, double degrees)
{
    const AzLevel *level = edit->level;
    AzPose middle = anchors.items[0].pose;
    const AzPose *end = &anchors.items[1].pose;
    AzVec2 half = az_scale2(az_item_route(level, item, &middle, end), 0.5);
    middle = az_item_slide(level, item, middle, half);
    for (int i = 0; i < 2; i++) {
        anchors.items[i].pose = az_item_slide(
            level, item, middle, az_rotate2(half, az_bearing(degrees + 180 * (1 - i))));
    }
    return az_edit_move(edit, item, &anchors);
}

bool az_edit_turn(AzEdit *edit, AzItem item, const AzAnchors *anchors, double degrees)
{
    AzDocument *document = &edit->document;
    cJSON *value = az_item_value(document, item);
    const cJSON *legs = az_member(value, "go");
    const AzObjectType *type = type_of(edit, item);
    if (type && type->tiled) {
        degrees = copysign(90 * ceil(fabs(degrees) / 90), degrees);
    }
    if (anchors->count == 2) {
        return turn_ends(edit, item, *anchors, degrees);
    }
    if (legs) {
        for (const cJSON *leg = legs->child; leg; leg = leg->next) {
            if (cJSON_IsArray(leg)) {
                az_splice_replace(document, leg->child, angle_text(edit, leg->child, degrees));
            }
        }
    } else if (az_member(value, "position")) {
        AzFrame frame = az_frame_turn(anchors->items[0].pose.frame, az_bearing(degrees));
        az_splice_set(document, value, "position", frame_text(edit, frame), NULL);
    } else if (item.kind == AZ_ITEM_OBJECT && anchors->count == 1 && !az_member(value, "ring")) {
        az_splice_set(document, value, "angle",
                      angle_text(edit, az_member(value, "angle"), degrees), NULL);
    } else {
        return az_edit_refuse(edit, "this has no direction to turn");
    }
    return true;
}

bool az_edit_duplicate(AzEdit *edit, AzItem item, AzVec2 offset)
{
    AzDocument *document = &edit->document;
    const cJSON *value = az_item_value(document, item);
    if (!value || item.kind == AZ_ITEM_MAP || item.kind == AZ_ITEM_SEAM ||
        item.kind == AZ_ITEM_LINK) {
        return az_edit_refuse(edit, "this cannot be copied; make another with its tool");
    }
    AzAnchors anchors = az_item_anchors(document, edit->level, item);
    const char *name = az_item_name(document, item);
    if (item.kind == AZ_ITEM_PATCH) {
        az_edit_name_spaces(edit);
        az_edit_pin_only_patch(edit);
    }
    cJSON *copy = az_edit_add(edit, item, az_edit_text_of(edit, value));
    if (name) {
        az_splice_set(document, copy, "name",
                      az_edit_quote(edit, az_edit_fresh_name(edit, item, name)), NULL);
    }
    if (az_item_is_floor(item)) {
        az_splice_remove(document, copy, cJSON_GetObjectItem(copy, "links"));
        az_board_fit_copy(edit, copy);
        return true;
    }
    for (int i = 0; i < anchors.count; i++) {
        anchors.items[i].pose =
            az_item_slide(edit->level, (AzItem){0}, anchors.items[i].pose, offset);
    }
    return move_value(edit, copy, item, &anchors);
}
