// A Switch goes to its next state when it is used, or as a pad when a body steps onto it. It is on
// in every state but the first.
#include "objects/registry.h"

enum {
    STATE,
    STATES,
    TRIGGER,
    ON_TEXTURE,
    OFF_TEXTURE,
    LAST_TOUCHED
};
enum {
    BY_USE,
    BY_STEP
};

static const char *const TRIGGERS[] = {"use", "step", NULL};

static void enter(AzActor actor, double state)
{
    actor.memory[STATE] = fmod(state, actor.memory[STATES]);
    actor.self->on = actor.memory[STATE] != 0;
    az_stage_set_texture(actor.stage, actor.id,
                         (int)actor.memory[actor.self->on ? ON_TEXTURE : OFF_TEXTURE]);
}

static void start(AzActor actor)
{
    actor.memory[OFF_TEXTURE] = actor.self->look.texture;
    actor.memory[LAST_TOUCHED] = -AZ_FAR;
    enter(actor, actor.memory[STATE]);
    AzEventKind kind = actor.memory[TRIGGER] == BY_USE ? AZ_EVENT_ACTIVATE : AZ_EVENT_COLLISION;
    az_stage_listen(actor.stage, (AzListener){actor.id, actor.id, actor.script, AZ_HEAR(kind)});
}

static void triggered(AzActor actor, AzEvent event)
{
    if (az_stage_is_news(actor.stage, event, &actor.memory[LAST_TOUCHED])) {
        enter(actor, actor.memory[STATE] + 1);
    }
}

const AzObjectType az_switch_type = {
    .name = "Switch",
    .radius = 0.15,
    .body = AZ_BODY_PASS,
    .picture = "textures/button_red",
    .script =
        {
            .params = {{"state", STATE, AZ_PARAM_INTEGER, 0, 0, 99},
                       {"states", STATES, AZ_PARAM_INTEGER, 2, 2, 100},
                       {"trigger", TRIGGER, AZ_PARAM_CHOICE, BY_USE, .choices = TRIGGERS},
                       {"textureOn", ON_TEXTURE, AZ_PARAM_TEXTURE,
                        .picture = "textures/button_green"}},
            .start = start,
            .event = triggered,
        },
};
