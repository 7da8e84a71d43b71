#include "map/places.h"

#include "map/build/link_check.h"
#include "map/lookup.h"
#include "map/values.h"

/// Places may refer to objects that refer to others, this deep.
#define DEEPEST_CHAIN 300

bool az_read_home(AzLoader *loader, const cJSON *owner, const cJSON *value, AzHome *home)
{
    *home = (AzHome){owner, loader->draft.patches.count == 1 ? 0 : AZ_NONE};
    if (loader->draft.spaces.count > 0) {
        home->patch = loader->draft.spaces.items[0].first_patch;
    }
    if (loader->draft.patches.count == 0 || !value) {
        return loader->draft.patches.count > 0;
    }
    home->patch = az_read_patch_id(loader, value);
    return az_check_patch_reference(loader, value, home->patch);
}

AzPatchDraft *az_home_patch(const AzLoader *loader, AzHome home)
{
    AzPatchDraft *patch = home.patch != AZ_NONE ? &loader->draft.patches.items[home.patch] : NULL;
    return patch && patch->space == AZ_NONE ? patch : NULL;
}

bool az_keep_on_floor(AzLoader *loader, const cJSON *value, AzPose *pose)
{
    const AzPatchDraft *patch = &loader->draft.patches.items[pose->patch];
    if (az_polygon_contains(az_draft_polygon(patch), pose->frame.p)) {
        return true;
    }
    AzVec3 nearest = az_nearest_on_outline(patch, pose->frame.p);
    double distance = az_distance(patch->k, nearest, pose->frame.p);
    if (!(distance <= AZ_SNAP)) {
        AzVec2 at = az_point_to_offset(patch->k, nearest);
        return az_document_error(loader->document, value,
                                 "this is outside its patch; the nearest floor is at [%.4g, %.4g]",
                                 at.x, at.y);
    }
    if (distance > 0) {
        pose->frame = az_frame_move(patch->k, pose->frame,
                                    az_frame_offset_to(patch->k, pose->frame, nearest));
    }
    return true;
}

static bool check_home(AzLoader *loader, AzHome home)
{
    if (home.patch == AZ_NONE) {
        return az_document_error(loader->document, home.owner,
                                 "this needs \"patch\", since there are several; add it");
    }
    return loader->draft.patches.items[home.patch].corners.count > 0;
}

static bool read_point(AzLoader *loader, const cJSON *value, AzHome home, AzPlace *out)
{
    if (!check_home(loader, home)) {
        return false;
    }
    const AzPatchDraft *patch = &loader->draft.patches.items[home.patch];
    const cJSON *source = value ? value : home.owner;
    *out = (AzPlace){.pose = az_pose_make(home.patch, AZ_FRAME_ORIGIN)};
    if (patch->space == AZ_NONE) {
        AzVec3 point = AZ_FRAME_ORIGIN.p;
        if (value && !az_read_point(loader->document, value, patch->k, &point)) {
            return false;
        }
        // Past a sphere's equator is outside any patch, and az_frame_at fails at the antipode.
        out->pose.frame = point.z > 0 ? az_frame_at(patch->k, point) : (AzFrame){.p = point};
        return az_keep_on_floor(loader, source, &out->pose);
    }

    AzVec2 offset = {0, 0};
    if ((value && !az_read_vec2(loader->document, value, "a place such as [x, y]",
                                AZ_MAX_COORDINATE, &offset)) ||
        !loader->draft.world) {
        return false;
    }
    const AzSpaceDraft *space = &loader->draft.spaces.items[patch->space];
    out->apex = space->apex_degrees > 0 ? space : NULL;
    if (space->corners_may_be_cones && !az_keep_on_floor(loader, source, &out->pose)) {
        return false; // A floor's origin may have gone with a wedge.
    }
    AzTurtle turtle = {.draft = &loader->draft, .source = source, .at = *out};
    bool reached = az_turtle_go(&turtle, az_degrees(offset), az_length2(offset));
    *out = turtle.at;
    return reached;
}

// `going` is false once the turtle is lost; the rest is then only checked.
static bool read_leg(AzLoader *loader, AzTurtle *turtle, const cJSON *value, AzHome home,
                     bool going)
{
    turtle->source = value;
    if (!cJSON_IsObject(value)) {
        AzVec2 leg;
        return az_read_vec2(loader->document, value, "a leg such as [bearing, distance]",
                            AZ_MAX_COORDINATE, &leg) &&
               going && az_turtle_go(turtle, leg.x, leg.y);
    }
    AzFields fields;
    AzLegKeys leg = {0};
    az_fields_open(&fields, loader->document, value, az_leg_keys.what);
    bool good = az_read_keys(&fields, &az_leg_keys, &leg);
    good &= !leg.round || az_field_required(&fields, "by");
    az_fields_close(&fields);
    if (!leg.to == !leg.round || (leg.to && az_member(value, "by"))) {
        return az_document_error(loader->document, value,
                                 "a leg has either \"to\", or \"round\" and \"by\"");
    }
    AzPlace place;
    good &= az_read_place(loader, leg.to ? leg.to : leg.round, home, &place);
    return good && going &&
           (leg.to ? az_turtle_go_to(turtle, &place) : az_turtle_go_round(turtle, &place, leg.by));
}

bool az_read_legs(AzLoader *loader, AzTurtle *turtle, const cJSON *list, AzHome home)
{
    AzDocument *document = loader->document;
    const cJSON *first = az_read_items(document, list);
    if (cJSON_IsNumber(first)) {
        return az_document_error(
            document, list, "\"go\" is a list of legs; for one leg write [[bearing, distance]]");
    }
    bool going =
        loader->draft.world && turtle->at.pose.patch != AZ_NONE && (!list || cJSON_IsArray(list));
    for (const cJSON *item = first; item; item = item->next) {
        going = read_leg(loader, turtle, item, home, going);
    }
    return going;
}

static bool read_walk(AzLoader *loader, const cJSON *value, AzHome home, AzPlace *out)
{
    AzWalkKeys walk = {0};
    az_read_record(loader->document, value, &az_walk_keys, &walk);
    AzTurtle turtle = {.draft = &loader->draft, .source = value};
    if (!az_read_place(loader, walk.start, home, &turtle.at) ||
        az_document_has_fault(loader->document, AZ_FAULT_KEY, value)) {
        turtle.at.pose.patch = AZ_NONE;
    }
    bool reached = az_read_legs(loader, &turtle, walk.go, home);
    *out = turtle.at;
    return reached;
}

bool az_read_place(AzLoader *loader, const cJSON *value, AzHome home, AzPlace *out)
{
    if (loader->place_depth == DEEPEST_CHAIN) {
        return az_document_error(loader->document, value ? value : home.owner,
                                 "places refer to each other deeper than the limit of %d; list the "
                                 "objects in the order that they are needed",
                                 DEEPEST_CHAIN);
    }
    loader->place_depth++;
    bool found = false;
    if (cJSON_IsString(value)) {
        AzObjectId id = az_read_object_id(loader, value);
        found = id != AZ_NONE && az_object_place(loader, id, value, out);
    } else {
        found = cJSON_IsObject(value) ? read_walk(loader, value, home, out)
                                      : read_point(loader, value, home, out);
    }
    loader->place_depth--;
    return found;
}

static bool read_position(AzLoader *loader, const cJSON *value, AzHome home, AzPlace *out)
{
    if (!check_home(loader, home)) {
        return false;
    }
    const AzPatchDraft *patch = az_home_patch(loader, home);
    if (!patch) {
        return az_document_error(
            loader->document, value,
            "a generated space has no coordinates of its own; use \"at\" and \"angle\"");
    }
    *out = (AzPlace){.pose = az_pose_make(home.patch, AZ_FRAME_ORIGIN)};
    return az_read_frame(loader->document, value, patch->k, &out->pose.frame) &&
           az_keep_on_floor(loader, value, &out->pose);
}

static bool read_object_place(AzLoader *loader, const cJSON *source, AzPlace *out)
{
    AzFields fields;
    AzPoseKeys keys = {0};
    az_fields_open(&fields, loader->document, source, az_object_keys.what);
    bool good = az_read_keys(&fields, &az_pose_keys, &keys);
    if (keys.position && (keys.at || az_member(source, "angle"))) {
        return az_document_error(loader->document, keys.position,
                                 "give either \"position\" or \"at\" and \"angle\", not both");
    }
    AzHome home;
    if (!az_read_home(loader, source, keys.patch, &home) ||
        !(keys.position ? read_position(loader, keys.position, home, out)
                        : az_read_place(loader, keys.at, home, out))) {
        return false;
    }
    out->pose.frame = az_frame_turn(out->pose.frame, az_bearing(keys.angle));
    out->pose.size = 1;
    return good;
}

bool az_object_place(AzLoader *loader, AzObjectId id, const cJSON *asker, AzPlace *out)
{
    AzObjectDraft *draft = &loader->objects.items[id];
    AzPose *pose = &loader->level->objects.items[id].pose;
    const cJSON *source = draft->source;
    if (draft->place_status == AZ_PLACING) {
        return az_document_error(
            loader->document, asker,
            "these places refer to each other in a cycle; give one of them a point");
    }
    if (asker != source &&
        (cJSON_HasObjectItem(source, "from") || cJSON_HasObjectItem(source, "go") ||
         cJSON_HasObjectItem(source, "ring") || cJSON_HasObjectItem(source, "pieces"))) {
        return az_document_error(loader->document, asker,
                                 "a segment is not a place; name another object, or give a point");
    }
    if (draft->place_status == AZ_UNPLACED && cJSON_IsObject(source)) {
        draft->place_status = AZ_PLACING;
        AzPlace place = {0};
        draft->place_status = read_object_place(loader, source, &place) ? AZ_PLACED : AZ_NO_PLACE;
        draft->apex = place.apex;
        *pose = place.pose;
    }
    if (asker != source) {
        AZ_PUSH(loader->draft.used_as_places, id);
    }
    *out = (AzPlace){*pose, draft->apex};
    return draft->place_status == AZ_PLACED;
}

void az_add_anchor(AzLoader *loader, const cJSON *owner, const char *key, AzPose pose)
{
    AZ_PUSH(loader->level->anchors,
            (AzAnchor){az_document_span(loader->document, owner).start, key, pose});
}

static bool is_on_floor(const AzPatchDraft *patch, AzVec3 point)
{
    return point.z > 0 && patch->corners.count > 0 &&
           (az_polygon_contains(az_draft_polygon(patch), point) ||
            az_distance(patch->k, az_nearest_on_outline(patch, point), point) <= AZ_SNAP);
}

void az_add_end_anchors(AzLoader *loader, const cJSON *owner, const char *left_key,
                        const char *right_key, const AzSegment *segment, const AzPatchDraft *patch)
{
    // A wall may run on past its patch, but a pose may not.
    if (is_on_floor(patch, segment->left) && is_on_floor(patch, segment->right)) {
        AzPatchId index = (AzPatchId)(patch - loader->draft.patches.items);
        az_add_anchor(loader, owner, left_key,
                      az_pose_make(index, az_frame_at(patch->k, segment->left)));
        az_add_anchor(loader, owner, right_key,
                      az_pose_make(index, az_frame_at(patch->k, segment->right)));
    }
}
