// A Turret fires Bullets along its v1, at a steady rate.
#include "objects/condition.h"
#include "objects/registry.h"
#include "world/walk.h"

enum {
    WHEN,
    PERIOD = WHEN + AZ_CONDITION_SLOTS,
    SPEED,
    BULLET_TEXTURE,
    TICKS_TO_WAIT
};

/// A bullet's radius, and the gap that it starts with, in the turret's radii.
#define CALIBRE 0.35
#define MUZZLE_GAP 0.05

static bool has_room(AzActor actor, const AzObject *bullet)
{
    const AzContacts *contacts =
        az_stage_survey(actor.stage, (AzProbe){bullet->pose, bullet->radius, 0, .self = actor.id});
    AZ_EACH (const AzContact, contact, *contacts) {
        if (contact->other == AZ_NONE ||
            az_stage_object(actor.stage, contact->other)->body != AZ_BODY_PASS) {
            return false;
        }
    }
    return true;
}

// The shot is lost if something solid is at the muzzle.
static void fire(AzActor actor)
{
    const AzObject *self = actor.self;
    AzObject bullet = az_object_make(&az_bullet_type);
    bullet.radius = CALIBRE * self->radius;
    bullet.velocity = (AzVec2){actor.memory[SPEED], 0};
    bullet.look.texture = (int)actor.memory[BULLET_TEXTURE];
    bullet.pose = self->pose;
    AzWalkDesc muzzle = {
        {1, 0}, (1 + CALIBRE + MUZZLE_GAP) * self->radius, AZ_BLOCKS_BODIES, AZ_SIZE_LIMIT};
    az_walk(&actor.stage->level->world, &bullet.pose, muzzle);
    if (has_room(actor, &bullet)) {
        az_stage_add(actor.stage, &bullet, NULL);
    }
}

static void update(AzActor actor)
{
    double *wait = &actor.memory[TICKS_TO_WAIT];
    actor.self->on = az_condition_advance(actor.stage, actor.memory + WHEN, 1, true);
    *wait = az_max(0, *wait - 1);
    if (actor.self->on && *wait == 0) {
        fire(actor);
        *wait = round(actor.memory[PERIOD] * AZ_TICKS_PER_SECOND);
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    az_condition_draw(stage, self, memory + WHEN, gui);
}

const AzObjectType az_turret_type = {
    .name = "Turret",
    .radius = 0.15,
    .body = AZ_BODY_STOP,
    .picture = "sprites/turret",
    .script =
        {
            .params = {{"when", WHEN, AZ_PARAM_CONDITION},
                       {"period", PERIOD, AZ_PARAM_NUMBER, 1, 0.05, 3600},
                       {"speed", SPEED, AZ_PARAM_NUMBER, 4, 0.01, AZ_MAX_SPEED},
                       {"bulletTexture", BULLET_TEXTURE, AZ_PARAM_TEXTURE,
                        .picture = "sprites/bullet"}},
            .update = update,
            .gui = draw,
        },
};
