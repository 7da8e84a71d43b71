// The Player walks as the input says.
#include "objects/registry.h"

#define WALKING_SPEED 2

static void update(AzStage *stage, AzObject *self)
{
    self->velocity = az_scale2(stage->input.move, WALKING_SPEED);
}

// The thesis named its player, and his script, Nikolai.
const AzScript az_player_script = {.name = "NikolaiScript", .update = update};

const AzObjectType az_player_type = {
    .name = "Player",
    .radius = 0.15,
    .fits_mesh = true,
    .body = AZ_BODY_SLIDE,
    .material = {.mass = 1, .driven = true},
    .picture = "sprites/player",
    .script = &az_player_script,
};
