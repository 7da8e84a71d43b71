#include "map/objects.h"

#include "map/placement.h"
#include "map/textures.h"
#include "map/values.h"
#include "objects/registry.h"

#define MAX_RADIUS 1000

static bool read_type(AzFields *fields, int *type)
{
    const char *names[AZ_MAX_KEYS];
    for (int i = 0; i < az_type_count(); i++) {
        names[i] = az_type(i)->name;
    }
    return az_read_choice(fields->document, az_field_required(fields, "objectType"), names,
                          az_type_count(), type);
}

static void keep_on_floor(AzLoader *loader, const cJSON *value, AzPose *pose)
{
    const AzPatchDraft *patch = &loader->patches.items[pose->patch];
    if (az_polygon_contains(az_draft_polygon(patch), pose->frame.p)) {
        return;
    }
    AzVec3 nearest = az_nearest_on_outline(patch, pose->frame.p);
    double distance = az_distance(patch->k, nearest, pose->frame.p);
    if (distance > AZ_SNAP) {
        AzVec2 at = az_point_to_offset(patch->k, nearest);
        az_document_error(loader->document, value,
                          "this object is outside its patch; the nearest floor is at [%.4g, %.4g]",
                          at.x, at.y);
    } else if (distance > 0) {
        AzVec2 offset = az_frame_offset_to(patch->k, pose->frame, nearest);
        pose->frame = az_frame_move(patch->k, pose->frame, offset);
    }
}

static void read_pose(AzLoader *loader, AzFields *fields, AzPose *pose)
{
    AzDocument *document = loader->document;
    const cJSON *patch = az_field(fields, "patch");
    const cJSON *at = az_field(fields, "at");
    const cJSON *angle = az_field(fields, "angle");
    const cJSON *position = az_field(fields, "position");
    if (position && (at || angle)) {
        az_document_error(document, position,
                          "give either \"position\" or \"at\" and \"angle\", not both");
    }
    double degrees = 0;
    az_read_number(document, angle, -AZ_MAX_COORDINATE, AZ_MAX_COORDINATE, &degrees);
    if (!patch && loader->patches.count > 1) {
        az_field_required(fields, "patch");
        return;
    }
    if (loader->patches.count == 0 ||
        (patch && !az_read_reference(loader, patch, az_patch_directory(loader), &pose->patch)) ||
        loader->patches.items[pose->patch].corners.count == 0) {
        return;
    }

    double k = loader->patches.items[pose->patch].k;
    AzVec3 point = AZ_FRAME_ORIGIN.p;
    if (position) {
        if (az_read_frame(document, position, k, &pose->frame)) {
            keep_on_floor(loader, position, pose);
        }
    } else if (!at || az_read_point(document, at, k, &point)) {
        // Past a sphere's equator is outside any patch, and az_frame_at fails at the antipode.
        AzFrame upright = point.z > 0 ? az_frame_at(k, point) : (AzFrame){.p = point};
        pose->frame = az_frame_turn(upright, az_bearing(degrees));
        keep_on_floor(loader, at ? at : fields->object, pose);
    }
}

static void read_look(AzLoader *loader, AzFields *fields, const AzObjectType *type,
                      AzObject *object)
{
    AzDocument *document = loader->document;
    az_read_color(document, az_field(fields, "color"), &object->look.color);
    const cJSON *texture = az_field(fields, "texture");
    if (texture) {
        az_read_texture(loader, texture, &object->look.texture);
    } else if (type->picture) {
        az_use_texture(loader, fields->object, type->picture, &object->look.texture);
    }

    AzImplicitMesh mesh;
    if (az_read_implicit_mesh(document, az_field(fields, "mesh"), &mesh)) {
        double unused = 0;
        az_read_number(document, mesh.curvature, -AZ_MAX_CURVATURE, AZ_MAX_CURVATURE, &unused);
        object->look.side = mesh.side;
        object->radius = type->fits_mesh ? mesh.side / 2 : object->radius;
    }
}

static void add_script(AzDocument *document, const cJSON *value, AzObject *object)
{
    const char *names[AZ_MAX_KEYS];
    for (int i = 0; i < az_script_count(); i++) {
        names[i] = az_script(i)->name;
    }
    int script = AZ_NONE;
    if (!az_read_choice(document, value, names, az_script_count(), &script)) {
        return;
    }
    for (int i = 0; i < object->script_count; i++) {
        if (object->scripts[i] == script) {
            return;
        }
    }
    if (object->script_count == AZ_MAX_SCRIPTS) {
        az_document_error(document, value, "an object has at most %d scripts", AZ_MAX_SCRIPTS);
        return;
    }
    object->scripts[object->script_count++] = script;
}

static void read_scripts(AzFields *fields, AzObject *object)
{
    const cJSON *scripts = az_field(fields, "script");
    if (!cJSON_IsArray(scripts)) {
        add_script(fields->document, scripts, object);
        return;
    }
    for (const cJSON *item = scripts->child; item; item = item->next) {
        add_script(fields->document, item, object);
    }
}

static void read_object(AzLoader *loader, const cJSON *value, AzObject *object)
{
    static const char *const bodies[] = {"stop", "slide", "bounce", "pass"};
    AzDocument *document = loader->document;
    AzLevel *level = loader->level;
    AzFields fields;
    if (!az_fields_open(&fields, document, value, "an object")) {
        return;
    }
    int type = AZ_NONE;
    bool typed = read_type(&fields, &type);
    if (typed) {
        *object = az_object_make(type);
    }
    const char *name = NULL;
    if (az_read_name(document, az_field(&fields, "name"), &name)) {
        object->name = level->names.count;
        AZ_PUSH(level->names, az_text_copy(name));
        AZ_PUSH(loader->object_names, (AzName){name, level->objects.count});
    }
    if (!typed) {
        return; // Which keys it may have depends on the type.
    }
    read_pose(loader, &fields, &object->pose);
    read_look(loader, &fields, az_type(type), object);
    az_read_positive(document, az_field(&fields, "radius"), MAX_RADIUS, &object->radius);
    int body = (int)object->body;
    az_read_choice(document, az_field(&fields, "body"), bodies, AZ_COUNT(bodies), &body);
    object->body = (AzBody)body;
    read_scripts(&fields, object);
    az_fields_close(&fields);
}

void az_read_objects(AzLoader *loader, const cJSON *list)
{
    if (!az_read_list(loader->document, list)) {
        return;
    }
    if (cJSON_GetArraySize(list) > AZ_MAX_OBJECTS) {
        az_document_error(loader->document, list,
                          "the map has more than the limit of 100,000 objects");
        return;
    }
    for (const cJSON *item = list->child; item; item = item->next) {
        AzObject object = {.type = AZ_NONE, .name = AZ_NONE};
        read_object(loader, item, &object);
        AZ_PUSH(loader->level->objects, object);
    }
    az_check_names(loader->document, &loader->object_names, list, "object");
}
