#include "objects/registry.h"

#include <assert.h>

#define LIST_TYPE(name) &az_##name##_type,
#define LIST_TYPE_SCRIPT(name) &az_##name##_type.script,
#define LIST_SCRIPT(name) &az_##name##_script,
#define LIST_RULE(name) &az_##name##_rule,

static const AzObjectType *const TYPES[] = {AZ_TYPES(LIST_TYPE)};
static const AzScript *const SCRIPTS[] = {AZ_TYPES(LIST_TYPE_SCRIPT) AZ_SCRIPTS(LIST_SCRIPT)};
static const AzRule *const RULES[] = {AZ_RULES(LIST_RULE)};

int az_type_count(void)
{
    return AZ_COUNT(TYPES);
}

const AzObjectType *az_type(int index)
{
    return TYPES[index];
}

int az_type_index(const AzObjectType *type)
{
    int index = 0;
    while (index + 1 < AZ_COUNT(TYPES) && TYPES[index] != type) {
        index++;
    }
    assert(TYPES[index] == type);
    return index;
}

int az_script_count(void)
{
    return AZ_COUNT(SCRIPTS);
}

const AzScript *az_script(int index)
{
    return SCRIPTS[index];
}

int az_rule_count(void)
{
    return AZ_COUNT(RULES);
}

const AzRule *az_rule(int index)
{
    return RULES[index];
}

// Every kind of field but a double and a bool is an int, or begins with one.
double az_param_get(const AzScript *script, const AzParam *param, const void *data)
{
    if (script->data_size == 0) {
        return ((const double *)data)[param->slot];
    }
    const void *field = (const char *)data + param->offset;
    if (param->kind == AZ_PARAM_NUMBER) {
        return *(const double *)field;
    }
    if (param->kind == AZ_PARAM_FLAG) {
        return *(const bool *)field ? 1 : 0;
    }
    return *(const int *)field == AZ_NO_INTEGER ? AZ_NO_VALUE : *(const int *)field;
}

void az_param_set(const AzScript *script, const AzParam *param, void *data, double value)
{
    void *field = (char *)data + param->offset;
    if (script->data_size == 0) {
        ((double *)data)[param->slot] = value;
    } else if (param->kind == AZ_PARAM_NUMBER) {
        *(double *)field = value;
    } else if (param->kind == AZ_PARAM_FLAG) {
        *(bool *)field = value != 0;
    } else {
        *(int *)field = value == AZ_NO_VALUE ? AZ_NO_INTEGER : (int)value;
    }
}

void az_param_set_slice(const AzScript *script, const AzParam *param, void *data, AzSlice slice)
{
    if (script->data_size == 0) {
        ((double *)data)[param->slot] = slice.first;
        ((double *)data)[param->slot + 1] = slice.count;
    } else {
        memcpy((char *)data + param->offset, &slice, sizeof slice);
    }
}

static double default_of(const AzParam *param)
{
    bool is_index = param->kind == AZ_PARAM_OBJECT || param->kind == AZ_PARAM_TEXTURE ||
                    param->kind == AZ_PARAM_CONDITION || param->kind == AZ_PARAM_TEXT;
    return is_index ? AZ_NONE : param->fallback;
}

void az_object_add_script(AzObject *object, int script)
{
    assert(object->script_count < AZ_MAX_SCRIPTS);
    void *data = object->data[object->script_count];
    object->scripts[object->script_count++] = script;
    memset(data, 0, AZ_SCRIPT_BYTES);
    AZ_EACH_PARAM (param, SCRIPTS[script]) {
        az_param_set(SCRIPTS[script], param, data, default_of(param));
    }
}

AzObject az_object_make(const AzObjectType *type)
{
    AzObject object = {
        .exists = true,
        .type = az_type_index(type),
        .name = AZ_NONE,
        .pose = az_pose_make(0, AZ_FRAME_ORIGIN),
        .radius = type->radius,
        .shape = type->shape,
        .body = type->body,
        .material = type->material,
        .face = AZ_NONE,
        .tile = AZ_NONE,
        .grip = {.carrier = AZ_NONE},
        .load = AZ_NONE,
        .coupled = AZ_NONE,
        .state = AZ_NONE,
        .look = {.texture = AZ_NONE, .crop = AZ_CROP_WHOLE, .mesh = AZ_NONE},
    };
    az_object_add_script(&object, object.type);
    return object;
}

double az_object_param(const AzObject *object, const char *key)
{
    const AzScript *script = &TYPES[object->type]->script;
    AZ_EACH_PARAM (param, script) {
        if (strcmp(param->key, key) == 0) {
            return az_param_get(script, param, az_object_data(object));
        }
    }
    return AZ_NO_VALUE;
}
