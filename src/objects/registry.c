#include "objects/registry.h"

#include <assert.h>

#define LIST_TYPE(name) &az_##name##_type,
#define LIST_TYPE_SCRIPT(name) &az_##name##_type.script,
#define LIST_SCRIPT(name) &az_##name##_script,

static const AzObjectType *const TYPES[] = {AZ_TYPES(LIST_TYPE)};
static const AzScript *const SCRIPTS[] = {AZ_TYPES(LIST_TYPE_SCRIPT) AZ_SCRIPTS(LIST_SCRIPT)};

int az_type_count(void)
{
    return AZ_COUNT(TYPES);
}

const AzObjectType *az_type(int index)
{
    return TYPES[index];
}

int az_script_count(void)
{
    return AZ_COUNT(SCRIPTS);
}

const AzScript *az_script(int index)
{
    return SCRIPTS[index];
}

void az_object_add_script(AzObject *object, int script)
{
    assert(object->script_count < AZ_MAX_SCRIPTS);
    double *memory = object->memory[object->script_count];
    object->scripts[object->script_count++] = script;
    for (int i = 0; i < AZ_SCRIPT_MEMORY; i++) {
        memory[i] = 0;
    }
    for (int i = 0; i < AZ_SCRIPT_MEMORY && SCRIPTS[script]->params[i].key; i++) {
        const AzParam *param = &SCRIPTS[script]->params[i];
        memory[param->slot] = param->kind >= AZ_PARAM_OBJECT ? AZ_NONE : param->fallback;
    }
}

AzObject az_object_make(const AzObjectType *type)
{
    AzObject object = {
        .exists = true,
        .name = AZ_NONE,
        .pose = az_pose_make(0, AZ_FRAME_ORIGIN),
        .radius = type->radius,
        .shape = type->shape,
        .body = type->body,
        .material = type->material,
        .face = AZ_NONE,
        .grip = {.carrier = AZ_NONE},
        .load = AZ_NONE,
        .echo = AZ_NONE,
        .state = AZ_NONE,
        .look = {.texture = AZ_NONE, .crop = AZ_CROP_WHOLE, .mesh = AZ_NONE},
    };
    while (object.type + 1 < AZ_COUNT(TYPES) && TYPES[object.type] != type) {
        object.type++;
    }
    assert(TYPES[object.type] == type);
    az_object_add_script(&object, object.type);
    return object;
}

double az_object_param(const AzObject *object, const char *key)
{
    const AzParam *param = TYPES[object->type]->script.params;
    while (strcmp(param->key, key) != 0) {
        param++;
    }
    return az_object_memory(object)[param->slot];
}
