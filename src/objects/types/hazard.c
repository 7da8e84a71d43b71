// A Hazard ends the attempt when a Player touches it while it is armed. Its script can make any
// object one.
#include "objects/condition.h"
#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/registry.h"

/// Undo goes back to this long before the touch, which leaves time to do something else.
#define UNDO_TICKS 90

#define SPIN_DEGREES_A_SECOND 50
#define HALF_THICKNESS 0.1

/// Its texture has two rows of two: at rest, armed.
#define SHEET_SIDE 2

typedef struct Hazard {
    AzWhen when;
    bool armed;
} Hazard;

static const AzSound STRIKING = {{{.ratio = 2.83, .fade = 0.09, .level = 0.22},
                                  {.ratio = 2, .fade = 0.12, .level = 0.22},
                                  {.ratio = 1.41, .delay = 0.08, .fade = 0.2, .level = 0.22},
                                  {.ratio = 0.67, .delay = 0.17, .fade = 0.4, .level = 0.3}}};

static void advance(AzActor actor, int ticks)
{
    Hazard *hazard = actor.data;
    hazard->armed = az_when_advance(actor.stage, &hazard->when, ticks, true);
    if (az_object_is(actor.self, &az_hazard_type)) {
        actor.self->on = hazard->armed;
        az_stage_set_cell(actor.stage, actor.id, hazard->armed ? 1 : 0, SHEET_SIDE);
    }
}

static void start(AzActor actor)
{
    if (actor.self->body == AZ_BODY_NONE) {
        actor.self->body = AZ_BODY_PASS;
    }
    advance(actor, 0);
}

static void update(AzActor actor)
{
    advance(actor, 1);
}

static void touched(AzActor actor, AzEvent event)
{
    const Hazard *hazard = actor.data;
    AzStage *stage = actor.stage;
    if (!hazard->armed || event.other == AZ_NONE || stage->state.won || stage->state.lost ||
        !az_object_is(az_stage_object(stage, event.other), &az_player_type)) {
        return;
    }
    stage->state.lost = true;
    az_stage_mark_act(stage, stage->level->player, (int)az_max(1, stage->state.tick - UNDO_TICKS));
    az_stage_show(stage, (AzEffect){.kind = AZ_EFFECT_REFUSED, .object = event.other});
    az_stage_play(stage, &STRIKING);
}

// Whatever else it is, it wears the same spikes or stripes.
static void draw_warning(AzConstActor actor, AzGui *gui)
{
    const AzObject *self = actor.self;
    double spin = SPIN_DEGREES_A_SECOND * az_gui_clock(gui, actor.stage);
    if (az_object_is(self, &az_hazard_type)) {
        az_gui_move(gui, (AzMotion){.object = actor.id, .degrees = spin});
    } else if (self->shape != AZ_SHAPE_SEGMENT) {
        az_gui_part(gui, AZ_PART_BURST,
                    (AzDot){.pose = az_pose_turned(az_gui_pose(gui, actor.stage, self), spin),
                            .radius = 1.3 * self->radius + 0.08,
                            .under = true});
    }
    for (AzFaceId id = self->face; id != AZ_NONE && self->blocks != 0;
         id = az_world_face(actor.world, id)->next_piece) {
        az_gui_face(gui, az_world_face(actor.world, id),
                    (AzNib){HALF_THICKNESS, AZ_DANGER, AZ_LINE_WARNING});
    }
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Hazard *hazard = actor.data;
    if (hazard->armed) {
        draw_warning(actor, gui);
    }
    az_when_draw(actor.stage, actor.self, &hazard->when, gui);
}

const AzObjectType az_hazard_type = {
    .name = "Hazard",
    .about = "Ends the attempt if a Player touches it while it is on.",
    .radius = 0.3,
    .body = AZ_BODY_PASS,
    .picture = "sprites/hazard",
    .tone = {0xE8, 0x3A, 0x2A, 0xFF},
    .script =
        {
            .name = "Harm",
            .about = "Ends the attempt if a Player touches it.",
            .legend = "hazard",
            AZ_DATA(Hazard),
            .params =
                {
                    {"armed", AZ_FIELD(CONDITION, Hazard, when), .unwanted = true,
                     .about = "When it does harm. The default is always."},
                },
            .hears = AZ_HEAR(AZ_EVENT_COLLISION),
            .starts_late = true,
            .start = start,
            .update = update,
            .event = touched,
            .draw = draw,
        },
};
