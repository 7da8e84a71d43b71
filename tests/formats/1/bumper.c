// A Bumper sends bodies off at a speed of its own.
#include "objects/registry.h"

enum { SPEED }; // Slots in the script's memory.

static void hit(AzActor actor, AzEvent event)
{
    if (event.other != AZ_NONE) {
        AzObject *body = az_stage_object(actor.stage, event.other);
        body->velocity = az_scale2(az_unit2(body->velocity), actor.memory[SPEED]);
        actor.self->on = true;
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    (void)memory;
    az_gui_pip(gui, &stage->level->world, self->pose, (AzVec2){0, 0}, self->on);
}

const AzObjectType az_bumper_type = {
    .name = "Bumper",
    .radius = 0.3,
    .body = AZ_BODY_STOP,
    .script = {
        .params = {{"speed", SPEED, AZ_PARAM_NUMBER, .fallback = 5, .low = 0, .high = 100}},
        .hears = AZ_HEAR(AZ_EVENT_COLLISION),
        .event = hit,
        .gui = draw,
    },
};
