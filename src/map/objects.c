#include "map/objects.h"

#include "map/build/place.h"
#include "map/lines.h"
#include "map/meshes.h"
#include "map/params.h"
#include "map/textures.h"
#include "map/values.h"
#include "objects/registry.h"

#define MAX_MASS 1e6

static const AzObjectType *read_type(AzFields *fields)
{
    const char *names[AZ_MAX_KEYS];
    for (int i = 0; i < az_type_count(); i++) {
        names[i] = az_type(i)->name;
    }
    int type = 0;
    const cJSON *value = az_field_required(fields, "objectType");
    return az_read_choice(fields->document, value, names, az_type_count(), &type) ? az_type(type)
                                                                                  : NULL;
}

static void read_look(AzLoader *loader, AzFields *fields, const AzObjectType *type,
                      AzObject *object)
{
    AzDocument *document = loader->document;
    AzLook *look = &object->look;
    const cJSON *texture = az_field(fields, "texture");
    const cJSON *mesh = az_field(fields, "mesh");
    AzImplicitMesh square;
    if (az_is_explicit_mesh(mesh)) {
        // An object goes from one curvature to another, so its vertices are plain offsets.
        az_read_explicit_mesh(loader, mesh, 0, &look->mesh);
    } else if (az_read_implicit_mesh(document, mesh, &square)) {
        double unused = 0;
        az_read_number(document, square.curvature, -AZ_MAX_CURVATURE, AZ_MAX_CURVATURE, &unused);
        look->side = square.side;
        object->radius = type->fits_mesh ? square.side / 2 : object->radius;
    }
    if (texture) {
        az_read_texture(loader, texture, &look->texture);
    } else if (type->picture && look->mesh == AZ_NONE) {
        az_use_texture(loader, fields->object, type->picture, &look->texture);
    }
    az_read_crop(fields, &look->crop);
    az_read_positive(document, az_field(fields, "radius"), AZ_MAX_RADIUS, &object->radius);
}

static void read_velocity(AzDocument *document, const cJSON *value, AzObject *object)
{
    if (!az_read_vec2(document, value, "[x, y]", AZ_MAX_COORDINATE, &object->velocity)) {
        return;
    }
    double speed = az_length2(object->velocity);
    if (speed > AZ_MAX_SPEED * (1 + AZ_COINCIDENT)) {
        az_document_error(document, value, "a speed of %g is over the limit of 1,000; slow it down",
                          speed);
    } else if (speed > 0 && object->material.mass == 0) {
        az_document_error(document, value, "this object cannot move; give it a \"mass\"");
    }
}

static void read_body(AzFields *fields, AzObject *object)
{
    static const char *const bodies[] = {"stop", "slide", "bounce", "pass"};
    AzDocument *document = fields->document;
    AzMaterial *material = &object->material;
    int body = (int)object->body;
    az_read_choice(document, az_field(fields, "body"), bodies, AZ_COUNT(bodies), &body);
    const cJSON *mass = az_field(fields, "mass");
    if (!cJSON_IsNumber(mass) || cJSON_GetNumberValue(mass) != 0) {
        az_read_positive(document, mass, MAX_MASS, &material->mass);
    } else {
        material->mass = 0;
    }
    az_read_number(document, az_field(fields, "friction"), 0, AZ_MAX_COORDINATE,
                   &material->friction);
    material->restitution = 1;
    az_read_number(document, az_field(fields, "restitution"), 0, 1, &material->restitution);
    read_velocity(document, az_field(fields, "velocity"), object);
    object->body = body == AZ_BODY_NONE && material->mass > 0 ? AZ_BODY_PASS : (AzBody)body;
}

// Only a Decal can be made a segment, and a Door is always one: other types need a disc to work.
static void read_shape(AzFields *fields, const AzObjectType *type, AzObject *object)
{
    static const char *const shapes[] = {"circle", "point", "segment"};
    const cJSON *value = az_field(fields, "shape");
    int shape = (int)object->shape;
    az_read_choice(fields->document, value, shapes, AZ_COUNT(shapes), &shape);
    if (type != &az_decal_type &&
        (shape == AZ_SHAPE_SEGMENT) != (type->shape == AZ_SHAPE_SEGMENT)) {
        az_document_error(fields->document, value, "a %s cannot be a %s; use a Decal for that",
                          type->name, shapes[shape]);
        return;
    }
    object->shape = (AzShape)shape;
}

static void read_object(AzLoader *loader, const cJSON *value, int id)
{
    AzDocument *document = loader->document;
    AzObject *object = &loader->level->objects.items[id];
    AzFields fields;
    const AzObjectType *type =
        az_fields_open(&fields, document, value, "an object") ? read_type(&fields) : NULL;
    if (!type) {
        return; // Which keys it may have depends on the type.
    }
    AzObject early = *object; // Its name is known, and its place may have been needed already.
    *object = az_object_make(type);
    object->name = early.name;
    object->pose = early.pose;
    az_field(&fields, "name");
    az_read_color(document, az_field(&fields, "color"), &object->look.color);
    read_shape(&fields, type, object);
    if (object->shape == AZ_SHAPE_SEGMENT) {
        az_read_segment_object(loader, &fields, id);
    } else {
        static const char *const placing[] = {"patch", "at", "angle", "position"};
        for (int i = 0; i < AZ_COUNT(placing); i++) {
            az_field(&fields, placing[i]);
        }
        AzPlace place;
        az_object_place(loader, id, value, &place);
        read_look(loader, &fields, type, object);
        read_body(&fields, object);
    }
    az_read_scripts(loader, &fields, object);
    az_fields_close(&fields);
}

// Objects refer to each other in any order, so all the names come first.
static void read_names(AzLoader *loader, const cJSON *list)
{
    AzLevel *level = loader->level;
    for (const cJSON *item = list->child; item; item = item->next) {
        AzObject object = {.type = AZ_NONE, .name = AZ_NONE};
        const cJSON *value = cJSON_IsObject(item) ? cJSON_GetObjectItem(item, "name") : NULL;
        const char *name = NULL;
        if (!cJSON_IsNull(value) && az_read_name(loader->document, value, &name)) {
            object.name = level->names.count;
            AZ_PUSH(level->names, az_text_copy(name));
            AZ_PUSH(loader->object_names, (AzName){name, level->objects.count});
        }
        AZ_PUSH(level->objects, object);
        AZ_PUSH(loader->objects, (AzObjectDraft){.source = item});
        loader->listed_objects++;
    }
    az_check_names(loader->document, &loader->object_names, list, "object");
}

static void check_counts(AzLoader *loader)
{
    for (int type = 0; type < az_type_count(); type++) {
        int most = az_type(type)->most;
        for (int id = 0, count = 0; id < loader->level->objects.count && most > 0; id++) {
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
    if (!az_read_list(loader->document, list)) {
        return;
    }
    if (cJSON_GetArraySize(list) > AZ_MAX_OBJECTS) {
        az_document_error(loader->document, list,
                          "the map has more than the limit of 100,000 objects");
        return;
    }
    read_names(loader, list);
    int id = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        read_object(loader, item, id++);
    }
    check_counts(loader);
}
