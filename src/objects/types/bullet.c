// A Bullet dies when it hits something solid, or when it has flown for long enough: in a closed
// world it might never hit anything.
#include "objects/registry.h"

typedef struct Bullet {
    double lifetime;
    int age_in_ticks;
} Bullet;

static void update(AzActor actor)
{
    Bullet *bullet = actor.data;
    if (++bullet->age_in_ticks >= bullet->lifetime * AZ_TICKS_PER_SECOND) {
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
    .about = "Dies when it hits something solid.",
    .radius = 0.15,
    .body = AZ_BODY_STOP,
    .material = {.mass = 0.2},
    .picture = "sprites/bullet",
    .script =
        {
            .name = "Fragile",
            .about = "Dies on impact, or of age.",
            AZ_DATA(Bullet),
            .params =
                {
                    {"lifetime", AZ_FIELD(NUMBER, Bullet, lifetime), .fallback = 20, .high = 1e6,
                     .about = "Seconds until it dies."},
                },
            .hears = AZ_HEAR(AZ_EVENT_COLLISION),
            .update = update,
            .event = hit,
        },
};
