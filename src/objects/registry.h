// Every object type, script and rule that a map can use.
#pragma once

#include "objects/script.h"

// clang-format off
/// X(name) stands for `const AzObjectType az_name_type`, which objects/types/name.c defines.
#define AZ_TYPES(X) \
    X(player) \
    X(goal) \
    X(decal) \
    X(ball) \
    X(crate) \
    X(switch) \
    X(door) \
    X(turret) \
    X(bullet) \
    X(attractor) \
    X(eye) \
    X(key) \
    X(socket) \
    X(echo) \
    X(block) \
    X(plate) \
    X(wall) \
    X(sign) \
    X(hazard)

/// Likewise `const AzScript az_name_script`, for scripts that belong to no type.
#define AZ_SCRIPTS(X) \
    X(animate) \
    X(fall) \
    X(tally) \
    X(patrol) \
    X(portals)

/// Likewise `const AzRule az_name_rule`. They run in this order.
#define AZ_RULES(X) \
    X(past) \
    X(pushing) \
    X(cone_marks) \
    X(shunt) \
    X(sieve)
// clang-format on

#define AZ_DECLARE_TYPE(name) extern const AzObjectType az_##name##_type;
#define AZ_DECLARE_SCRIPT(name) extern const AzScript az_##name##_script;
#define AZ_DECLARE_RULE(name) extern const AzRule az_##name##_rule;
AZ_TYPES(AZ_DECLARE_TYPE)
AZ_SCRIPTS(AZ_DECLARE_SCRIPT)
AZ_RULES(AZ_DECLARE_RULE)

int az_type_count(void);
const AzObjectType *az_type(int index);
int az_type_index(const AzObjectType *type);

/// Each type's script has the type's index. The others follow.
int az_script_count(void);
const AzScript *az_script(int index);

int az_rule_count(void);
const AzRule *az_rule(int index);

/// Loops with `param` pointing at each of a script's parameters.
#define AZ_EACH_PARAM(param, script)                                                               \
    for (const AzParam *param = (script)->params;                                                  \
         param < (script)->params + AZ_SCRIPT_MEMORY && param->key; param++)

/// These two reach a parameter in one script's data, whatever its kind, as a number. For slices and
/// conditions that is the index of the first.
double az_param_get(const AzScript *script, const AzParam *param, const void *data);
void az_param_set(const AzScript *script, const AzParam *param, void *data, double value);

void az_param_set_slice(const AzScript *script, const AzParam *param, void *data, AzSlice slice);

/// An object with its type's defaults and no texture, at the origin of patch 0.
AzObject az_object_make(const AzObjectType *type);

/// Adds a script with its parameters' defaults. The object must have room for it.
void az_object_add_script(AzObject *object, int script);

/// A parameter that the object's type declares, or AZ_NO_VALUE if it has none with that key.
double az_object_param(const AzObject *object, const char *key);

static inline bool az_object_is(const AzObject *object, const AzObjectType *type)
{
    return az_type(object->type) == type;
}

/// Which of the object's scripts is its type's own.
static inline int az_object_own_script(const AzObject *object)
{
    int own = 0;
    while (own + 1 < object->script_count && object->scripts[own] != object->type) {
        own++;
    }
    return own;
}

/// The struct of the object's type's own script.
static inline const void *az_object_data(const AzObject *object)
{
    return object->data[az_object_own_script(object)];
}

/// The radius at which a disc is drawn.
static inline double az_picture_radius(const AzObject *object)
{
    return az_max(object->radius, az_type(object->type)->least_picture_radius);
}

/// The same for a type that has no struct.
static inline const double *az_object_memory(const AzObject *object)
{
    return object->memory[az_object_own_script(object)];
}

/// The objects of a type that exist now.
static inline const AzObjectSet *az_stage_objects_of(const AzStage *stage, const AzObjectType *type)
{
    return &stage->of_type.items[az_type_index(type)];
}
