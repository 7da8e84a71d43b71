#include "map/build/place.h"

#include "map/build/link_check.h"
#include "map/values.h"

/// Places may refer to objects that refer to others, this deep.
#define DEEPEST_CHAIN 300

bool az_read_home(AzLoader *loader, AzFields *fields, AzHome *home)
{
    const cJSON *value = az_field(fields, "patch");
    *home = (AzHome){fields->object, loader->patches.count == 1 ? 0 : AZ_NONE};
    if (loader->spaces.count > 0) {
        home->patch = loader->spaces.items[0].first_patch;
    }
    return loader->patches.count > 0 &&
           (!value || az_read_patch_reference(loader, value, &home->patch));
}

AzPatchDraft *az_home_patch(const AzLoader *loader, AzHome home)
{
    AzPatchDraft *patch = home.patch != AZ_NONE ? &loader->patches.items[home.patch] : NULL;
    return patch && patch->space == AZ_NONE ? patch : NULL;
}

bool az_keep_on_floor(AzLoader *loader, const cJSON *value, AzPose *pose)
{
    const AzPatchDraft *patch = &loader->patches.items[pose->patch];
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
    return loader->patches.items[home.patch].corners.count > 0;
}

static bool read_point(AzLoader *loader, const cJSON *value, AzHome home, AzPlace *out)
{
    if (!check_home(loader, home)) {
        return false;
    }
    const AzPatchDraft *patch = &loader->patches.items[home.patch];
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
        !loader->has_world) {
        return false;
    }
    const AzSpaceDraft *space = &loader->spaces.items[patch->space];
    out->apex = space->apex_degrees > 0 ? space : NULL;
    if (space->corners_may_be_cones && !az_keep_on_floor(loader, source, &out->pose)) {
        return false; // A floor's origin may have gone with a wedge.
    }
    AzPen pen = {loader, source, .at = *out};
    bool reached = az_pen_go(&pen, az_degrees(offset), az_length2(offset));
    *out = pen.at;
    return reached;
}

// `going` is false once the pen is lost; the rest is then only checked.
static bool read_leg(AzPen *pen, const cJSON *value, AzHome home, bool going)
{
    AzLoader *loader = pen->loader;
    pen->source = value;
    if (!cJSON_IsObject(value)) {
        AzVec2 leg;
        return az_read_vec2(loader->document, value, "a leg such as [bearing, distance]",
                            AZ_MAX_COORDINATE, &leg) &&
               going && az_pen_go(pen, leg.x, leg.y);
    }
    AzFields fields;
    az_fields_open(&fields, loader->document, value, "a leg");
    const cJSON *to = az_field(&fields, "to");
    const cJSON *round = az_field(&fields, "round");
    const cJSON *by = round ? az_field_required(&fields, "by") : az_field(&fields, "by");
    az_fields_close(&fields);
    if (!to == !round || (to && by)) {
        return az_document_error(loader->document, value,
                                 "a leg has either \"to\", or \"round\" and \"by\"");
    }
    AzPlace place;
    double degrees = 0;
    bool good = az_read_place(loader, to ? to : round, home, &place);
    good &=
        to || az_read_number(loader->document, by, -AZ_MAX_COORDINATE, AZ_MAX_COORDINATE, &degrees);
    return good && going &&
           (to ? az_pen_go_to(pen, &place) : az_pen_go_round(pen, &place, degrees));
}

bool az_read_legs(AzPen *pen, const cJSON *list, AzHome home)
{
    AzDocument *document = pen->loader->document;
    const cJSON *first = az_read_items(document, list);
    if (cJSON_IsNumber(first)) {
        return az_document_error(
            document, list, "\"go\" is a list of legs; for one leg write [[bearing, distance]]");
    }
    bool going =
        pen->loader->has_world && pen->at.pose.patch != AZ_NONE && (!list || cJSON_IsArray(list));
    for (const cJSON *item = first; item; item = item->next) {
        going = read_leg(pen, item, home, going);
    }
    return going;
}

static bool read_walk(AzLoader *loader, const cJSON *value, AzHome home, AzPlace *out)
{
    AzFields fields;
    az_fields_open(&fields, loader->document, value, "a place");
    AzPen pen = {loader, .source = value};
    if (!az_read_place(loader, az_field(&fields, "start"), home, &pen.at)) {
        pen.at.pose.patch = AZ_NONE;
    }
    bool reached = az_read_legs(&pen, az_field(&fields, "go"), home);
    az_fields_close(&fields);
    *out = pen.at;
    return reached;
}

bool az_read_place(AzLoader *loader, const cJSON *value, AzHome home, AzPlace *out)
{
    if (loader->depth == DEEPEST_CHAIN) {
        return az_document_error(loader->document, value ? value : home.owner,
                                 "places refer to each other deeper than the limit of %d; list the "
                                 "objects in the order that they are needed",
                                 DEEPEST_CHAIN);
    }
    loader->depth++;
    int id = AZ_NONE;
    bool found = false;
    if (cJSON_IsString(value)) {
        found = az_read_reference(loader, value, az_object_directory(loader), &id) &&
                az_object_place(loader, id, value, out);
    } else {
        found = cJSON_IsObject(value) ? read_walk(loader, value, home, out)
                                      : read_point(loader, value, home, out);
    }
    loader->depth--;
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
    AzDocument *document = loader->document;
    AzFields fields;
    az_fields_open(&fields, document, source, "an object");
    const cJSON *at = az_field(&fields, "at");
    const cJSON *angle = az_field(&fields, "angle");
    const cJSON *position = az_field(&fields, "position");
    if (position && (at || angle)) {
        return az_document_error(document, position,
                                 "give either \"position\" or \"at\" and \"angle\", not both");
    }
    double degrees = 0;
    az_read_number(document, angle, -AZ_MAX_COORDINATE, AZ_MAX_COORDINATE, &degrees);
    AzHome home;
    if (!az_read_home(loader, &fields, &home) ||
        !(position ? read_position(loader, position, home, out)
                   : az_read_place(loader, at, home, out))) {
        return false;
    }
    out->pose.frame = az_frame_turn(out->pose.frame, az_bearing(degrees));
    out->pose.size = 1;
    return true;
}

bool az_object_place(AzLoader *loader, int id, const cJSON *asker, AzPlace *out)
{
    AzObjectDraft *draft = &loader->objects.items[id];
    AzPose *pose = &loader->level->objects.items[id].pose;
    const cJSON *source = draft->source;
    if (draft->progress == AZ_PLACING) {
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
    if (draft->progress == AZ_UNPLACED && cJSON_IsObject(source)) {
        draft->progress = AZ_PLACING;
        AzPlace place = {0};
        draft->progress = read_object_place(loader, source, &place) ? AZ_PLACED : AZ_LOST;
        draft->apex = place.apex;
        *pose = place.pose;
    }
    *out = (AzPlace){*pose, draft->apex};
    return draft->progress == AZ_PLACED;
}

void az_note_anchor(AzLoader *loader, const cJSON *owner, const char *key, AzPose pose)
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

void az_note_ends(AzLoader *loader, const cJSON *owner, const char *left_key, const char *right_key,
                  const AzSegment *segment, const AzPatchDraft *patch)
{
    // A wall may run on past its patch, but a pose may not.
    if (is_on_floor(patch, segment->left) && is_on_floor(patch, segment->right)) {
        int index = (int)(patch - loader->patches.items);
        az_note_anchor(loader, owner, left_key,
                       az_pose_make(index, az_frame_at(patch->k, segment->left)));
        az_note_anchor(loader, owner, right_key,
                       az_pose_make(index, az_frame_at(patch->k, segment->right)));
    }
}
