// A Bullet dies when it hits something solid, or when it has flown for long enough: in a closed
// world it might never hit anything.
#include "objects/types/bullet.h"

#include "objects/registry.h"

typedef struct Bullet {
    double lifetime;
    int age_in_ticks;
    bool is_fired;
} Bullet;

static bool has_room(AzStage *stage, const AzObject *bullet, AzObjectId except)
{
    const AzContacts *contacts = az_stage_survey(
        stage, (AzProbe){.pose = bullet->pose, .radius = bullet->radius, .self = except});
    AZ_EACH (const AzContact, contact, *contacts) {
        if (contact->other == AZ_NONE ||
            az_stage_object(stage, contact->other)->body != AZ_BODY_PASS) {
            return false;
        }
    }
    return true;
}

bool az_bullet_fire(AzStage *stage, AzObject *bullet, AzObjectId gun)
{
    if (!has_room(stage, bullet, gun)) {
        return false;
    }
    Bullet *data = (void *)bullet->data[az_object_own_script(bullet)];
    data->is_fired = true;
    az_stage_add(stage, bullet, NULL);
    return true;
}

// It arrives at the end of the tick, and by then a body may have moved in front of the muzzle.
static void start(AzActor actor)
{
    const Bullet *bullet = actor.data;
    if (bullet->is_fired && !has_room(actor.stage, actor.self, actor.id)) {
        az_stage_remove(actor.stage, actor.id);
    }
}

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
            .start = start,
            .update = update,
            .event = hit,
        },
};
