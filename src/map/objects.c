#include "map/objects.h"

#include "document/number.h"
#include "map/lines.h"
#include "map/lookup.h"
#include "map/meshes.h"
#include "map/params.h"
#include "map/places.h"
#include "map/values.h"
#include "objects/parts.h"
#include "objects/registry.h"

static void read_picture(AzLoader *loader, const cJSON *source, AzObjectKeys *keys)
{
    const AzObjectType *type = az_type(keys->type);
    AzLook *look = &keys->object.look;
    AzImplicitMeshKeys square = {0};
    if (az_is_explicit_mesh(keys->mesh)) {
        // An object goes from one curvature to another, so its vertices are plain offsets.
        look->mesh = az_read_explicit_mesh(loader->document, keys->mesh, 0, loader->level);
    } else if (az_read_record(loader->document, keys->mesh, &az_implicit_mesh_keys, &square)) {
        look->side = az_implicit_mesh_side(&square);
        if (type->fits_mesh && !az_member(source, "radius")) {
            keys->object.radius = look->side / 2;
        }
    }
    if (keys->texture) {
        az_read_texture(&loader->textures, keys->texture, &look->texture);
    } else if (type->picture && look->mesh == AZ_NONE) {
        az_use_texture(&loader->textures, source, type->picture, &look->texture);
    }
}

static void check_velocity(AzDocument *document, const cJSON *value, const AzObject *object)
{
    double speed = az_length2(object->velocity);
    if (speed > AZ_MAX_SPEED * (1 + AZ_COINCIDENT)) {
        az_document_error(document, value, "a speed of %g is over the limit of %s; slow it down",
                          speed, az_count_text(AZ_MAX_SPEED).text);
    } else if (speed > 0 && object->material.mass == 0) {
        az_document_error(document, value, "this object cannot move; give it a \"mass\"");
    }
}

static void read_disc(AzLoader *loader, AzFields *fields, AzObjectKeys *keys)
{
    AzObject *object = &keys->object;
    az_accept_keys(fields, &az_pose_keys); // az_object_place reads them, perhaps for another first.
    az_read_keys(fields, &az_disc_keys, keys);
    read_picture(loader, fields->object, keys);
    check_velocity(loader->document, az_member(fields->object, "velocity"), object);
    if (object->body == AZ_BODY_NONE && object->material.mass > 0) {
        object->body = AZ_BODY_PASS;
    }
}

// Only a Decal can be made a segment, and a Door is always one: other types need a disc to work.
static void check_shape(AzDocument *document, const cJSON *value, AzObject *object)
{
    const AzObjectType *type = az_type(object->type);
    if (type != &az_decal_type &&
        (object->shape == AZ_SHAPE_SEGMENT) != (type->shape == AZ_SHAPE_SEGMENT)) {
        az_document_error(document, value, "a %s cannot be a %s; use a Decal for that", type->name,
                          az_shape_words[object->shape]);
        object->shape = type->shape;
    }
}

static void read_object(AzLoader *loader, const cJSON *value, AzObjectId id)
{
    AzObject *object = &loader->level->objects.items[id];
    AzObjectKeys keys = {0};
    AzFields fields;
    if (!az_fields_open(&fields, loader->document, value, az_object_keys.what) ||
        !az_read_keys(&fields, &az_object_type_keys, &keys)) {
        return; // Which keys it may have depends on the type.
    }
    keys.object = az_object_make(az_type(keys.type));
    keys.object.name = object->name;
    keys.object.pose = object->pose; // Another object may have needed its place already.
    az_read_keys(&fields, &az_object_keys, &keys);
    check_shape(loader->document, az_member(value, "shape"), &keys.object);
    if (keys.object.shape == AZ_SHAPE_SEGMENT) {
        az_read_keys(&fields, &az_segment_keys, &keys);
        *object = keys.object;
        az_read_segment_object(loader, &fields, keys.pieces, id);
    } else {
        read_disc(loader, &fields, &keys);
        *object = keys.object;
        AzPlace place;
        az_object_place(loader, id, value, &place);
    }
    az_read_scripts(loader, &fields, keys.script, object);
    az_fields_close(&fields);
}

// Objects refer to each other in any order, so all the names come first.
static void read_names(AzLoader *loader, const cJSON *list)
{
    AzLevel *level = loader->level;
    for (const cJSON *item = list ? list->child : NULL; item; item = item->next) {
        AzObject object = {.type = AZ_NONE, .name = AZ_NONE};
        const char *name = NULL;
        if (cJSON_IsObject(item) &&
            az_read_name(loader->document, az_member(item, "name"), &name)) {
            object.name = level->names.count;
            AZ_PUSH(level->names, az_text_copy(name));
            AZ_PUSH(loader->object_names, (AzName){name, level->objects.count});
        }
        AZ_PUSH(level->objects, object);
        AZ_PUSH(loader->objects, (AzObjectDraft){.source = item});
    }
    loader->first_board_object = loader->objects.count;
    az_check_names(loader->document, &loader->object_names, list, "object");
}

// Gives a board's object its name, unless it is a later cell of a piece that has the name already.
static void name_board_object(AzLoader *loader, AzObjectId id, AzNames *added)
{
    AzLevel *level = loader->level;
    const cJSON *source = loader->objects.items[id].source;
    const cJSON *value = az_member(source, "name");
    const char *name = cJSON_GetStringValue(value);
    if (!name) {
        az_read_name(loader->document, value, &name); // One that is not text is an error.
        return;
    }
    int other = az_names_find(&loader->object_names, name);
    AZ_EACH (const AzName, earlier, *added) {
        if (strcmp(earlier->text, name) == 0) {
            other = earlier->index;
        }
    }
    if (other == AZ_NONE && az_read_name(loader->document, value, &name)) {
        level->objects.items[id].name = level->names.count;
        AZ_PUSH(level->names, az_text_copy(name));
        AZ_PUSH(*added, (AzName){name, id});
    } else if (other != AZ_NONE && loader->objects.items[other].source != source) {
        az_document_fault(loader->document, AZ_FAULT_VALUE, value,
                          "duplicate name: another object is already \"%.60s\"; rename one", name);
    } else if (other != AZ_NONE && !cJSON_IsTrue(az_member(source, "joined"))) {
        az_document_fault(loader->document, AZ_FAULT_VALUE, value,
                          "duplicate name: \"%.60s\" is on more than one tile; give each its own "
                          "character",
                          name);
    }
}

static bool check_legend_entry(AzDocument *document, const cJSON *source)
{
    static const char *const placing[] = {"at", "patch", "position", "from",
                                          "go", "ring",  "pieces"};
    for (int i = 0; i < AZ_COUNT(placing) && cJSON_IsObject(source); i++) {
        const cJSON *value = az_member(source, placing[i]);
        if (value) {
            return az_document_error(document, value,
                                     "a legend's object is at the centre of its tile; remove "
                                     "\"%s\", or move it to \"objects\"",
                                     placing[i]);
        }
    }
    return true;
}

static void add_board_object(AzLoader *loader, AzPatchId patch, const AzBoardObject *given)
{
    AzPoseKeys keys = {0};
    AzFields fields;
    if (az_fields_open(&fields, loader->document, given->source, az_object_keys.what)) {
        az_read_keys(&fields, &az_pose_keys, &keys);
    }
    AzFrame frame = az_frame_at(0, az_point_from_offset(0, given->at));
    AzPose pose = az_pose_make(patch, az_frame_turn(frame, az_bearing(keys.angle)));
    AZ_PUSH(loader->level->objects, (AzObject){.type = AZ_NONE, .name = AZ_NONE, .pose = pose});
    AZ_PUSH(
        loader->objects,
        (AzObjectDraft){.source = given->source, .place_status = AZ_PLACED, .piece = given->piece});
}

// One entry of a legend may stand for many objects, so these stop at the first that is faulty.
static void add_board_objects(AzLoader *loader)
{
    const AzReport *report = loader->document->report;
    int errors = report->errors;
    AzNames names = {0};
    AZ_EACH (const AzSpaceDraft, space, loader->draft.spaces) {
        for (int i = 0; i < space->objects.count && report->errors == errors; i++) {
            if (check_legend_entry(loader->document, space->objects.items[i].source)) {
                add_board_object(loader, space->first_patch, &space->objects.items[i]);
                name_board_object(loader, loader->objects.count - 1, &names);
            }
        }
    }
    if (report->errors > errors) { // Their faults have been reported, and are not to be again.
        loader->objects.count = loader->level->objects.count = loader->first_board_object;
        loader->has_faulty_legend = true;
        names.count = 0;
    }
    AZ_EACH (const AzName, name, names) {
        AZ_PUSH(loader->object_names, *name);
    }
    az_names_sort(&loader->object_names);
    AZ_RELEASE(names);
}

// An entry of a legend is not read again once it has been found faulty.
static void read_board_objects(AzLoader *loader)
{
    AzInts faulty = {0}; // Where those entries start in the text.
    for (AzObjectId id = loader->first_board_object; id < loader->first_line_door; id++) {
        AzObjectDraft *draft = &loader->objects.items[id];
        int start = (int)az_document_span(loader->document, draft->source).start;
        int errors = loader->document->report->errors;
        if (az_ints_contain(&faulty, start)) {
            draft->place_status = AZ_NO_PLACE;
        } else {
            read_object(loader, draft->source, id);
        }
        if (loader->document->report->errors > errors) {
            az_ints_insert(&faulty, start);
        }
    }
    AZ_RELEASE(faulty);
}

static void check_counts(AzLoader *loader)
{
    for (int type = 0; type < az_type_count(); type++) {
        int most = az_type(type)->most;
        int count = 0;
        for (AzObjectId id = 0; id < loader->level->objects.count && most > 0; id++) {
            if (loader->level->objects.items[id].type == type && count++ == most) {
                az_document_error(loader->document, loader->objects.items[id].source,
                                  "a map has at most the limit of %d objects of the type %s", most,
                                  az_type(type)->name);
            }
        }
    }
}

void az_read_objects(AzLoader *loader, const cJSON *list)
{
    if (list && !az_read_list(loader->document, list)) {
        return;
    }
    if (cJSON_GetArraySize(list) + loader->draft.object_count > AZ_MAX_OBJECTS) {
        az_document_error(loader->document, list, "the map has more than the limit of %s objects",
                          az_count_text(AZ_MAX_OBJECTS).text);
        return;
    }
    read_names(loader, list);
    add_board_objects(loader);
    loader->first_line_door = loader->objects.count;
    for (AzObjectId id = 0; id < loader->first_board_object; id++) {
        read_object(loader, loader->objects.items[id].source, id);
    }
    read_board_objects(loader);
    check_counts(loader);
}

void az_choose_pictures(AzLoader *loader)
{
    AzLevel *level = loader->level;
    for (AzObjectId id = 0; id < loader->first_line_door; id++) {
        AzObject *object = &level->objects.items[id];
        const AzObjectType *type = az_type(object->type);
        const cJSON *source = loader->objects.items[id].source;
        const char *name = type->choose_picture ? type->choose_picture(level, id) : NULL;
        if (name && object->look.mesh == AZ_NONE && !az_member(source, "texture")) {
            az_use_texture(&loader->textures, source, name, &object->look.texture);
        }
    }
    level->parts_texture = AZ_NONE;
    if (level->textures.count < AZ_MAX_TEXTURES) {
        az_use_texture(&loader->textures, loader->document->root, AZ_PARTS_PICTURE,
                       &level->parts_texture);
    }
}
