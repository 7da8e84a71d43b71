// The Fall script pulls its object towards a wall, as weight pulls towards the ground.
#include "objects/registry.h"

typedef struct Fall {
    double pull, range;
    AzObjectId wall;
} Fall;

static void update(AzActor actor)
{
    const Fall *fall = actor.data;
    AzObject *self = actor.self;
    if (self->material.mass == 0) {
        return;
    }
    const AzContacts *walls = az_stage_survey(
        actor.stage,
        (AzProbe){.pose = self->pose, .range = fall->range, .self = actor.id, .walls_only = true});
    const AzWorld *world = &actor.stage->level->world;
    AZ_EACH (const AzContact, wall, *walls) {
        if (fall->wall == AZ_NONE || az_world_face(world, wall->face)->owner == fall->wall) {
            self->velocity =
                az_add2(self->velocity, az_scale2(wall->normal, fall->pull * AZ_TICK_SECONDS));
            return;
        }
    }
}

const AzScript az_fall_script = {
    .name = "Fall",
    .about = "Falls towards the nearest point of a wall.",
    AZ_DATA(Fall),
    .params =
        {
            {"pull", AZ_FIELD(NUMBER, Fall, pull), .fallback = 4, .low = -1000, .high = 1000,
             .about = "Its acceleration."},
            {"range", AZ_FIELD(NUMBER, Fall, range), .fallback = 4, .high = 50, .step = 0.5,
             .about = "How far off a wall pulls it."},
            {"wall", AZ_FIELD(OBJECT, Fall, wall),
             .about = "A segment, to fall only towards that."},
        },
    .update = update,
};
