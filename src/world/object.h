// Objects: plain data with no pointers, so that the state of a game can be copied.
#pragma once

#include "world/world.h"

enum {
    AZ_MAX_SCRIPTS = 4
};

#define AZ_MAX_SPEED 1000

/// Resizing links can nest without end, so a body's size stays within this factor of its first.
#define AZ_SIZE_LIMIT 64

/// What an object does when it meets something. Walls hold every kind.
typedef enum AzBody {
    AZ_BODY_STOP,
    AZ_BODY_SLIDE,
    AZ_BODY_BOUNCE,
    AZ_BODY_PASS, ///< Goes through other objects, and they through it. It slides along walls.
    AZ_BODY_NONE, ///< Nothing even notices it.
} AzBody;

typedef struct AzMaterial {
    double mass;        ///< 0 for a thing that nothing can move.
    double friction;    ///< Speed lost each second.
    double restitution; ///< The share of its speed that a bounce keeps.
    bool driven;        ///< A script sets its velocity afresh on every tick.
} AzMaterial;

typedef struct AzLook {
    AzColor color;
    int texture;
    double side; ///< Of a square picture. 0 for a disc of the object's radius.
} AzLook;

/// Its lengths and speeds are in its own units, and its directions in its own frame.
typedef struct AzObject {
    int type; ///< In the registry.
    int name; ///< In the level's names.
    AzPose pose;
    double radius;
    AzVec2 velocity;
    AzVec2 moved; ///< In the last tick, so that drawing can go part of the way back.
    AzBody body;
    AzMaterial material;
    AzLook look;
    int script_count;
    int scripts[AZ_MAX_SCRIPTS]; ///< In the registry, in the order in which they run.
} AzObject;

typedef AZ_ARRAY(AzObject) AzObjects;
