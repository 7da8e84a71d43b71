// The Fall script pulls its object towards a wall, as weight pulls towards the ground.
#include "objects/registry.h"

enum {
    PULL,
    RANGE,
    WALL
};

static void update(AzActor actor)
{
    AzObject *self = actor.self;
    if (self->material.mass == 0) {
        return;
    }
    const AzContacts *walls = az_stage_survey(
        actor.stage, (AzProbe){self->pose, 0, actor.memory[RANGE], actor.id, .walls_only = true});
    const AzFace *faces = actor.stage->level->world.faces.items;
    AZ_EACH (const AzContact, wall, *walls) {
        if (actor.memory[WALL] == AZ_NONE || faces[wall->face].owner == (int)actor.memory[WALL]) {
            self->velocity = az_add2(self->velocity,
                                     az_scale2(wall->normal, actor.memory[PULL] * AZ_TICK_SECONDS));
            return;
        }
    }
}

const AzScript az_fall_script = {
    .name = "Fall",
    .params = {{"pull", PULL, AZ_PARAM_NUMBER, 4, -1000, 1000},
               {"range", RANGE, AZ_PARAM_NUMBER, 4, 0, 50},
               {"wall", WALL, AZ_PARAM_OBJECT}},
    .update = update,
};
