// A Goal wins the level when a Player touches it while it is awake.
#include "objects/condition.h"
#include "objects/registry.h"

enum {
    WHEN,
    ASLEEP = WHEN + AZ_CONDITION_SLOTS,
    AWAKE
};

static void advance(AzActor actor, int ticks)
{
    actor.self->on = az_condition_advance(actor.stage, actor.memory + WHEN, ticks, true);
    if (az_condition_exists(actor.memory + WHEN)) {
        az_stage_set_texture(actor.stage, actor.id,
                             (int)actor.memory[actor.self->on ? AWAKE : ASLEEP]);
    }
}

static void start(AzActor actor)
{
    actor.memory[AWAKE] = actor.self->look.texture;
    advance(actor, 0);
}

static void update(AzActor actor)
{
    advance(actor, 1);
}

static void touched(AzActor actor, AzEvent event)
{
    if (actor.self->on && event.other != AZ_NONE &&
        az_object_is(az_stage_object(actor.stage, event.other), &az_player_type)) {
        actor.stage->state.won = true;
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    az_condition_draw(stage, self, memory + WHEN, gui);
}

const AzObjectType az_goal_type = {
    .name = "Goal",
    .radius = 0.3,
    .body = AZ_BODY_PASS,
    .picture = "sprites/goal",
    .tone = {0xFF, 0xFF, 0xFF, 0xFF},
    .script =
        {
            .params = {{"when", WHEN, AZ_PARAM_CONDITION},
                       {"textureOff", ASLEEP, AZ_PARAM_TEXTURE, .picture = "sprites/goal_asleep"}},
            .hears = AZ_HEAR(AZ_EVENT_COLLISION),
            .starts_late = true,
            .start = start,
            .update = update,
            .event = touched,
            .gui = draw,
        },
};
