// A Switch goes to its next state when it is used, as a pad when a body steps onto it, or as a
// counter when the player crosses a link. It is on in every state but the first.
#include "objects/registry.h"

enum {
    STATE,
    STATES,
    TRIGGER,
    MASTER,
    ON_TEXTURE,
    OFF_TEXTURE,
    LAST_TOUCHED
};
enum {
    BY_USE,
    BY_STEP,
    BY_CROSSING
};

#define MOST_PIPS 8

static const char *const TRIGGERS[] = {"use", "step", "cross", NULL};

// The switch that holds the state: itself, unless it is only another way to work one.
static AzObject *master_of(AzActor actor)
{
    AzObject *master = actor.memory[MASTER] != AZ_NONE
                           ? az_stage_object(actor.stage, (int)actor.memory[MASTER])
                           : NULL;
    return master && az_object_is(master, &az_switch_type) ? master : actor.self;
}

static void show(AzActor actor)
{
    actor.self->state = master_of(actor)->state;
    actor.self->on = actor.self->state > 0;
    az_stage_set_texture(actor.stage, actor.id,
                         (int)actor.memory[actor.self->on ? ON_TEXTURE : OFF_TEXTURE]);
}

static void start(AzActor actor)
{
    static const AzEventKind kinds[] = {AZ_EVENT_ACTIVATE, AZ_EVENT_COLLISION, AZ_EVENT_PATCH};
    actor.memory[OFF_TEXTURE] = actor.self->look.texture;
    actor.memory[LAST_TOUCHED] = -AZ_FAR;
    actor.self->state = (int)fmod(actor.memory[STATE], actor.memory[STATES]);
    show(actor);
    int subject = actor.memory[TRIGGER] == BY_CROSSING ? actor.stage->level->player : actor.id;
    if (subject != AZ_NONE) {
        az_stage_listen(actor.stage, (AzListener){subject, actor.id, actor.script,
                                                  AZ_HEAR(kinds[(int)actor.memory[TRIGGER]])});
    }
}

static void triggered(AzActor actor, AzEvent event)
{
    if (az_stage_is_news(actor.stage, event, &actor.memory[LAST_TOUCHED])) {
        AzObject *master = master_of(actor);
        master->state = (master->state + 1) % (int)actor.memory[STATES];
        show(actor);
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    const AzWorld *world = &stage->level->world;
    int states = (int)memory[STATES];
    int id = (int)(self - stage->state.objects.items);
    // A broken ring while its shunt waits to change.
    for (int i = 0;
         i < 3 && az_ints_contain(&stage->level->shunts, id) && self->sewn != self->state; i++) {
        az_gui_arc(gui, world, self->pose, self->radius + 0.14, (AzRange){120 * i, 120 * i + 70},
                   (AzNib){0.03, AZ_GOLD, AZ_LINE_EDGED});
    }
    for (int i = 0; i < states && states > 2 && states <= MOST_PIPS; i++) {
        az_gui_pip(gui, world, self->pose, az_gui_pip_offset(self->radius, i, states),
                   i == self->state);
    }
    if (memory[TRIGGER] == BY_STEP) {
        az_gui_arc(gui, world, self->pose, self->radius + 0.05, (AzRange){0, 360},
                   (AzNib){0.015, AZ_INK, AZ_LINE_DASHED});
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
                       {"works", MASTER, AZ_PARAM_OBJECT},
                       {"textureOn", ON_TEXTURE, AZ_PARAM_TEXTURE,
                        .picture = "textures/button_green"}},
            .start = start,
            .update = show,
            .event = triggered,
            .gui = draw,
        },
};
