// The Player walks as the input says, and uses the nearest thing in reach.
#include "objects/registry.h"
#include "objects/types/cord.h"
#include "objects/types/hands.h"
#include "objects/types/key.h"
#include "objects/types/past.h"

#define WALKING_SPEED 2

enum {
    OFFER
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

static void update(AzActor actor)
{
    AzInput input = az_past_input(actor.stage, actor.id);
    actor.self->velocity = az_scale2(input.move, WALKING_SPEED);
    AzReach reach = az_hands_reach(actor);
    actor.memory[OFFER] = reach.offer;
    if (input.press & AZ_PRESS_USE) {
        az_hands_act(actor, &reach);
    }
    int load = actor.self->load;
    if (load != AZ_NONE && az_key_traits(az_stage_object(actor.stage, load)).cord > 0) {
        az_cord_restrain(actor.stage, load);
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    if (self - stage->state.objects.items != stage->state.earlier_self &&
        memory[OFFER] != AZ_OFFER_NOTHING) {
        gui->offer = (AzOffer)memory[OFFER];
    }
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
