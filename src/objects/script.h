// Object types and the scripts that give them behaviour.
#pragma once

#include "world/input.h"
#include "world/object.h"

/// What scripts can see and change during a tick.
typedef struct AzStage {
    AzObjects objects;
    AzInput input;
    bool won;
} AzStage;

/// Either function may be NULL.
typedef struct AzScript {
    const char *name;
    void (*update)(AzStage *stage, AzObject *self);
    void (*touched)(AzStage *stage, AzObject *self, const AzObject *other);
} AzScript;

typedef struct AzObjectType {
    const char *name;
    double radius;
    bool fits_mesh; ///< With a mesh, the default radius is half its side.
    AzBody body;
    AzMaterial material;
    const char *picture;    ///< A texture's name. NULL for a plain disc.
    const AzScript *script; ///< Runs before any that the map names.
} AzObjectType;
