// The Player walks as the input says, and uses the nearest thing in reach.
#include "objects/registry.h"

#define WALKING_SPEED 2

/// From its rim to the other thing's.
#define REACH 0.4

enum {
    CAN_USE
};

// The script can drive an object of any type.
static void start(AzActor actor)
{
    AzObject *self = actor.self;
    self->material.driven = true;
    if (self->material.mass == 0 && self->shape != AZ_SHAPE_SEGMENT) {
        self->material.mass = 1;
    }
    self->body = self->body == AZ_BODY_NONE ? AZ_BODY_SLIDE : self->body;
}

static int nearest_usable(AzActor actor)
{
    const AzContacts *contacts =
        az_stage_survey(actor.stage, (AzProbe){actor.self->pose, az_body_radius(actor.self), REACH,
                                               .self = actor.id});
    int nearest = AZ_NONE;
    double least = AZ_FAR;
    AZ_EACH (const AzContact, contact, *contacts) {
        if (contact->other != AZ_NONE && contact->gap < least &&
            az_stage_object(actor.stage, contact->other)->heard & AZ_HEAR(AZ_EVENT_ACTIVATE)) {
            nearest = contact->other;
            least = contact->gap;
        }
    }
    return nearest;
}

static void update(AzActor actor)
{
    const AzInput *input = &actor.stage->input;
    actor.self->velocity = az_scale2(input->move, WALKING_SPEED);
    int usable = nearest_usable(actor);
    actor.memory[CAN_USE] = usable != AZ_NONE;
    if (usable != AZ_NONE && input->press & AZ_PRESS_USE) {
        az_stage_emit(actor.stage, AZ_EVENT_ACTIVATE, usable, actor.id);
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    (void)stage;
    (void)self;
    gui->can_use |= memory[CAN_USE] != 0;
}

const AzObjectType az_player_type = {
    .name = "Player",
    .radius = 0.15,
    .fits_mesh = true,
    .body = AZ_BODY_SLIDE,
    .material = {.mass = 1, .restitution = 1, .driven = true},
    .picture = "sprites/player",
    // The thesis named its player Nikolai.
    .script = {.name = "NikolaiScript", .start = start, .update = update, .gui = draw},
};
