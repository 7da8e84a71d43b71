// A Switch goes to its next state when it is used, as a pad when a body steps onto it, or as a
// counter when the player crosses a link. It is on in every state but the first.
#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/registry.h"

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

#define TURN_SECONDS 0.25

/// From one number on a dial to the next, unless they would then go more than once round.
#define DIAL_DEGREES 60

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

static int first_state_of(const Switch *lever)
{
    return lever->first_state % lever->states;
}

static void start(AzActor actor)
{
    static const AzEventKind events[] = {[BY_USE] = AZ_EVENT_ACTIVATE,
                                         [BY_STEP] = AZ_EVENT_COLLISION,
                                         [BY_CROSSING] = AZ_EVENT_PATCH};
    Switch *lever = actor.data;
    lever->off_texture = actor.self->look.texture;
    lever->last_touched = -AZ_FAR;
    actor.self->state = first_state_of(lever);
    AzObject *master = master_of(actor);
    if (master->state == AZ_NONE) { // It comes later in the map, and has yet to start.
        master->state = first_state_of(az_object_data(master));
    }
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

static bool is_dial(const Switch *lever)
{
    return lever->states > 2 && lever->trigger == BY_USE;
}

static double bearing_of(const Switch *lever, double state)
{
    return 90 - az_min(DIAL_DEGREES, 360.0 / lever->states) * (state - (lever->states - 1) / 2.0);
}

static void draw_pointer(AzConstActor actor, AzPose pose, AzGui *gui)
{
    AzPlaying turn = az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_CHANGED, TURN_SECONDS);
    double state = actor.self->state;
    state += (turn.effect.previous - state) * (1 - az_ease_out(turn.share));
    az_gui_part(gui, AZ_PART_POINTER,
                (AzDot){.pose = az_pose_turned(pose, bearing_of(actor.data, state)),
                        .radius = az_picture_radius(actor.self),
                        .color = AZ_CREAM});
}

// With more than two states it has their numbers round it, as the seams that it works have.
static void draw(AzConstActor actor, AzGui *gui)
{
    const Switch *lever = actor.data;
    const AzObject *self = actor.self;
    AzPose pose = az_pose_upright(actor.world, az_gui_pose(gui, actor.stage, self));
    az_gui_answer_change(gui, actor, AZ_GOLD);
    for (int i = 0; i < lever->states && lever->states > 2 && lever->states <= AZ_PART_DIGITS;
         i++) {
        AzBadge digit = {.part = (AzPart)(AZ_PART_DIGIT + i),
                         .color = az_badge_color(i == self->state)};
        az_gui_badge_arc(gui, actor.world, pose, az_picture_radius(self), bearing_of(lever, i),
                         &digit, 1);
    }
    if (is_dial(lever)) {
        draw_pointer(actor, pose, gui);
    }
}

static const char *picture_of(const Switch *lever, bool on)
{
    static const char *const pictures[][2] = {
        [BY_USE] = {"sprites/switch_off", "sprites/switch_on"},
        [BY_STEP] = {"sprites/pad_off", "sprites/pad_on"},
        [BY_CROSSING] = {"sprites/counter_off", "sprites/counter_on"}};
    static const char *const dial[] = {"sprites/dial_off", "sprites/dial_on"};
    return is_dial(lever) ? dial[on] : pictures[lever->trigger][on];
}

static const char *choose_picture(const AzLevel *level, AzObjectId id)
{
    return picture_of(az_object_data(&level->objects.items[id]), false);
}

static const char *choose_on_picture(const void *data)
{
    return picture_of(data, true);
}

static const char *choose_piece_name(const AzObject *object)
{
    const Switch *lever = az_object_data(object);
    if (lever->trigger != BY_USE) {
        return lever->trigger == BY_STEP ? "pad" : "counter";
    }
    return is_dial(lever) ? "dial" : NULL;
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const char *name = choose_piece_name(&level->objects.items[id]);
    if (name) {
        az_legend_add(legend, name);
    }
}

const AzObjectType az_switch_type = {
    .name = "Switch",
    .about = "Goes to its next state when it is worked. It is on in every state but 0.",
    .radius = 0.15,
    .body = AZ_BODY_PASS,
    .choose_picture = choose_picture,
    .tone = {0x1B, 0x1F, 0x2A, 0xFF},
    .least_picture_radius = 0.28,
    .add_legend = add_legend,
    .choose_piece_name = choose_piece_name,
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
                    {"works", AZ_FIELD(OBJECT, Switch, master), .wired = true,
                     .about = "Another switch, whose state it changes and shows."},
                    {"textureOn", AZ_FIELD(TEXTURE, Switch, on_texture),
                     .picture = "textures/button_green", .choose_picture = choose_on_picture,
                     .about = "Its picture while it is on."},
                },
            .start = start,
            .update = show,
            .event = triggered,
            .draw = draw,
            .hash_position = hash_position,
        },
};
