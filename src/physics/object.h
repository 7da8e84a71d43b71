// Objects: plain data with no pointers, so that the state of a game can be copied.
#pragma once

#include "world/world.h"

enum {
    AZ_MAX_SCRIPTS = 4,
    AZ_SCRIPT_MEMORY = 12,
    AZ_SCRIPT_BYTES = AZ_SCRIPT_MEMORY * sizeof(double)
};

#define AZ_TICKS_PER_SECOND 120
#define AZ_TICK_SECONDS (1.0 / AZ_TICKS_PER_SECOND)

#define AZ_MAX_OBJECTS 100000
#define AZ_MAX_SPEED 1000

/// Resizing links can nest without end, so a body's size stays within this factor of its first.
#define AZ_SIZE_LIMIT 64

/// A point collides as a disc this small, which keeps it clearly on one side of a wall.
#define AZ_POINT_RADIUS 1e-4

typedef enum AzShape {
    AZ_SHAPE_CIRCLE,
    AZ_SHAPE_POINT,
    AZ_SHAPE_SEGMENT, ///< Fixed in place, as one of its patch's walls.
} AzShape;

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
    AzCrop crop;
    double side; ///< Of a square picture. 0 for a disc of the object's radius, or for a mesh.
    int mesh;    ///< In the level's meshes.
} AzLook;

/// How one object holds another, which then goes wherever it goes.
typedef struct AzGrip {
    AzObjectId carrier;
    AzTurn turn; ///< In the carrier's frame.
    double size; ///< In the carrier's units.
} AzGrip;

/// Its lengths and speeds are in its own units, and its directions in its own frame.
typedef struct AzObject {
    bool exists; ///< Otherwise this is the place of one that was removed.
    bool on;     ///< What conditions read.
    int type;    ///< In the registry.
    int name;    ///< In the level's names.
    AzPose pose;
    double radius;
    AzVec2 velocity;
    AzVec2 moved; ///< In the last tick, so that drawing can go part of the way back.
    AzShape shape;
    AzBody body;
    AzMaterial material;
    AzFaceId face;   ///< The front of a segment's first piece,
    unsigned blocks; ///< and what it stops at present.
    int tile;        ///< The one that it fills, or AZ_NONE.
    unsigned heard;  ///< A bit for each kind of its events that some script wants.
    AzLook look;

    AzGrip grip;
    AzObjectId load;      ///< What it holds in its hands.
    unsigned also_blocks; ///< The further faces that stop it while it holds that.
    /// The next in a chain of bodies that make this one's every move, each in its own frame. A wall
    /// that stops any of them stops all.
    AzObjectId coupled;
    int state;         ///< Which of several it is in, or AZ_NONE if it is only on or off.
    int sounded_state; ///< The state that its last sound told of.
    int script_count;
    int scripts[AZ_MAX_SCRIPTS]; ///< In the registry, in the order in which they run.
    /// Each script's parameters and state: its struct, or numbers if it has none.
    union {
        double memory[AZ_MAX_SCRIPTS][AZ_SCRIPT_MEMORY];
        unsigned char data[AZ_MAX_SCRIPTS][AZ_SCRIPT_BYTES];
    };
} AzObject;

typedef AZ_ARRAY(AzObject) AzObjects;

/// AzObjectIds in order, kept with az_ints_insert and az_ints_remove.
typedef AzInts AzObjectSet;

/// Its `state`, or without one 1 while it is on and otherwise 0.
static inline int az_object_state(const AzObject *object)
{
    if (object->state != AZ_NONE) {
        return object->state;
    }
    return object->exists && object->on ? 1 : 0;
}

/// Whether it is a disc that others can touch.
static inline bool az_object_is_body(const AzObject *object)
{
    return object->exists && object->body != AZ_BODY_NONE && object->shape != AZ_SHAPE_SEGMENT;
}

static inline bool az_object_can_move(const AzObject *object)
{
    return object->material.mass > 0 || object->grip.carrier != AZ_NONE;
}

/// The radius that it collides with.
static inline double az_body_radius(const AzObject *object)
{
    return object->shape == AZ_SHAPE_POINT ? AZ_POINT_RADIUS : object->radius;
}

/// The faces that stop it.
static inline unsigned az_body_blocks(const AzObject *object)
{
    return AZ_BLOCKS_BODIES | object->also_blocks;
}
