// A Switch goes to its next state when it is used, as a pad when a body steps onto it, or as a
// counter when the player crosses a link. It is on in every state but the first.
#include "objects/registry.h"
#include "objects/types/shunt.h"

/// In the order of their names.
enum {
    BY_USE,
    BY_STEP,
    BY_CROSSING
};
static const char *const TRIGGERS[] = {"use", "step", "cross", NULL};

typedef struct Switch {
    int first_state, states, trigger;
    AzObjectId master;
    int on_texture, off_texture;
    double last_touched;
} Switch;

#define MOST_PIPS 8

// The switch that holds the state: itself, unless it is only another way to work one.
static AzObject *master_of(AzActor actor)
{
    const Switch *lever = actor.data;
    AzObject *master =
        lever->master != AZ_NONE ? az_stage_object(actor.stage, lever->master) : NULL;
    return master && az_object_is(master, &az_switch_type) ? master : actor.self;
}

static void show(AzActor actor)
{
    const Switch *lever = actor.data;
    actor.self->state = master_of(actor)->state;
    actor.self->on = actor.self->state > 0;
    az_stage_set_texture(actor.stage, actor.id,
                         actor.self->on ? lever->on_texture : lever->off_texture);
}

static void start(AzActor actor)
{
    static const AzEventKind events[] = {[BY_USE] = AZ_EVENT_ACTIVATE,
                                         [BY_STEP] = AZ_EVENT_COLLISION,
                                         [BY_CROSSING] = AZ_EVENT_PATCH};
    Switch *lever = actor.data;
    lever->off_texture = actor.self->look.texture;
    lever->last_touched = -AZ_FAR;
    actor.self->state = lever->first_state % lever->states;
    show(actor);
    AzObjectId subject = lever->trigger == BY_CROSSING ? actor.stage->level->player : actor.id;
    if (subject != AZ_NONE) {
        az_stage_listen(actor.stage, (AzListener){.subject = subject,
                                                  .object = actor.id,
                                                  .script = actor.script,
                                                  .kinds = AZ_HEAR(events[lever->trigger])});
    }
}

static void triggered(AzActor actor, AzEvent event)
{
    Switch *lever = actor.data;
    if (az_stage_is_news(actor.stage, event, &lever->last_touched)) {
        AzObject *master = master_of(actor);
        master->state = (master->state + 1) % lever->states;
        show(actor);
    }
}

static void hash_position(AzHash *hash, const void *data, int tick)
{
    const Switch *lever = data;
    if (lever->trigger == BY_STEP) {
        az_hash_last_touch(hash, lever->last_touched, tick);
    }
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Switch *lever = actor.data;
    const AzObject *self = actor.self;
    // A broken ring while its shunt waits to change.
    for (int i = 0; i < 3 && az_shunt_is_waiting(actor.stage, actor.id); i++) {
        az_gui_arc(gui, actor.world, self->pose, self->radius + 0.14,
                   (AzRange){120 * i, 120 * i + 70}, (AzNib){0.03, AZ_GOLD, AZ_LINE_EDGED});
    }
    for (int i = 0; i < lever->states && lever->states > 2 && lever->states <= MOST_PIPS; i++) {
        az_gui_pip(gui, actor.world, self->pose, az_gui_pip_offset(self->radius, i, lever->states),
                   i == self->state);
    }
    if (lever->trigger == BY_STEP) {
        az_gui_arc(gui, actor.world, self->pose, self->radius + 0.05, (AzRange){0, 360},
                   (AzNib){0.015, AZ_INK, AZ_LINE_DASHED});
    }
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const Switch *lever = az_object_data(&level->objects.items[id]);
    if (lever->trigger != BY_USE) {
        az_legend_add(legend, lever->trigger == BY_STEP ? "pad" : "counter");
    }
}

const AzObjectType az_switch_type = {
    .name = "Switch",
    .about = "Goes to its next state when it is worked. It is on in every state but 0.",
    .radius = 0.15,
    .body = AZ_BODY_PASS,
    .picture = "textures/button_red",
    .add_legend = add_legend,
    .script =
        {
            AZ_DATA(Switch),
            .params =
                {
                    {"state", AZ_FIELD(INTEGER, Switch, first_state), .high = 99,
                     .about = "Its first state."},
                    {"states", AZ_FIELD(INTEGER, Switch, states), .fallback = 2, .low = 2,
                     .high = 100, .about = "How many it has."},
                    {"trigger", AZ_FIELD(CHOICE, Switch, trigger), .choices = TRIGGERS,
                     .about = "What works it."},
                    {"works", AZ_FIELD(OBJECT, Switch, master),
                     .about = "Another switch, whose state it changes and shows."},
                    {"textureOn", AZ_FIELD(TEXTURE, Switch, on_texture),
                     .picture = "textures/button_green", .about = "Its picture while it is on."},
                },
            .start = start,
            .update = show,
            .event = triggered,
            .draw = draw,
            .hash_position = hash_position,
        },
};
