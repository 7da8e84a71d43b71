// Every object type and script that a map can name.
#pragma once

#include "objects/script.h"

// clang-format off
/// X(name) stands for `const AzObjectType az_name_type`, which objects/name.c defines.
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
    X(echo)

/// Likewise `const AzScript az_name_script`, for scripts that belong to no type.
#define AZ_SCRIPTS(X) \
    X(animate) \
    X(fall) \
    X(tally) \
    X(portals)
// clang-format on

#define AZ_DECLARE_TYPE(name) extern const AzObjectType az_##name##_type;
#define AZ_DECLARE_SCRIPT(name) extern const AzScript az_##name##_script;
AZ_TYPES(AZ_DECLARE_TYPE)
AZ_SCRIPTS(AZ_DECLARE_SCRIPT)

int az_type_count(void);
const AzObjectType *az_type(int index);

/// Each type's script has the type's index. The others follow.
int az_script_count(void);
const AzScript *az_script(int index);

/// An object with its type's defaults and no texture, at the origin of patch 0.
AzObject az_object_make(const AzObjectType *type);

/// Adds a script with its parameters' defaults. The object must have room for it.
void az_object_add_script(AzObject *object, int script);

/// A parameter that the object's type declares.
double az_object_param(const AzObject *object, const char *key);

static inline bool az_object_is(const AzObject *object, const AzObjectType *type)
{
    return az_type(object->type) == type;
}

/// The memory of the object's type's own script.
static inline const double *az_object_memory(const AzObject *object)
{
    int own = 0;
    while (own + 1 < object->script_count && object->scripts[own] != object->type) {
        own++;
    }
    return object->memory[own];
}
