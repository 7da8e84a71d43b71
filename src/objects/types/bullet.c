// A Bullet dies when it hits something solid, or when it has flown for long enough: in a closed
// world it might never hit anything.
#include "objects/registry.h"

enum {
    LIFETIME,
    AGE_IN_TICKS
};

static void update(AzActor actor)
{
    if (++actor.memory[AGE_IN_TICKS] >= actor.memory[LIFETIME] * AZ_TICKS_PER_SECOND) {
        az_stage_kill(actor.stage, actor.id);
    }
}

static void hit(AzActor actor, AzEvent event)
{
    if (event.other == AZ_NONE || az_stage_object(actor.stage, event.other)->body != AZ_BODY_PASS) {
        az_stage_kill(actor.stage, actor.id);
    }
}

const AzObjectType az_bullet_type = {
    .name = "Bullet",
    .radius = 0.15,
    .body = AZ_BODY_STOP,
    .material = {.mass = 0.2},
    .picture = "sprites/bullet",
    .script =
        {
            .name = "Fragile",
            .params = {{"lifetime", LIFETIME, AZ_PARAM_NUMBER, 20, 0, 1e6}},
            .hears = AZ_HEAR(AZ_EVENT_COLLISION),
            .update = update,
            .event = hit,
        },
};
