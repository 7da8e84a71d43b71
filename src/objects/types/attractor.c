// An Attractor pulls bodies along each geodesic that reaches them.
//
// The pull falls as 1/S(r), the circumference of a circle over 2π, so the same total passes through
// every circle round it. That is gravity's law in two dimensions, for any curvature.
#include "objects/registry.h"

enum {
    PULL,
    RANGE
};

static void update(AzActor actor)
{
    const AzObject *self = actor.self;
    const AzContacts *contacts = az_stage_survey(
        actor.stage, (AzProbe){self->pose, 0, actor.memory[RANGE], .self = actor.id});
    AZ_EACH (const AzContact, contact, *contacts) {
        AzObject *body =
            contact->other != AZ_NONE ? az_stage_object(actor.stage, contact->other) : NULL;
        if (!body || body->material.mass == 0 || body->material.driven) {
            continue;
        }
        // S vanishes at the centre and at an antipode. There the pull is what it is at the rim.
        double distance = contact->gap + az_body_radius(body) * contact->other_unit;
        double spread = az_max(az_trig(contact->k, distance).s, self->radius);
        double change = actor.memory[PULL] / spread * AZ_TICK_SECONDS / contact->other_unit;
        body->velocity = az_add2(body->velocity, az_scale2(contact->other_normal, -change));
    }
}

const AzObjectType az_attractor_type = {
    .name = "Attractor",
    .radius = 0.15,
    .body = AZ_BODY_STOP,
    .picture = "sprites/attractor",
    .script =
        {
            .name = "Attract",
            .params = {{"pull", PULL, AZ_PARAM_NUMBER, 2, -1000, 1000},
                       {"range", RANGE, AZ_PARAM_NUMBER, 4, 0, 50}},
            .update = update,
        },
};
