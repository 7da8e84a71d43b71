// A Door is a wall that is away while its condition is true. It never closes on a body.
#include "objects/colors.h"
#include "objects/condition.h"
#include "objects/registry.h"

enum {
    OPEN,
    BLOCKS = OPEN + AZ_CONDITION_SLOTS
};

#define HALF_THICKNESS 0.07

static void advance(AzActor actor, int ticks)
{
    unsigned closed = (unsigned)actor.memory[BLOCKS];
    bool wanted = az_condition_advance(actor.stage, actor.memory + OPEN, ticks, false);
    actor.self->on = wanted || (actor.self->on && closed & (AZ_BLOCKS_BODIES | AZ_BLOCKS_KEYS) &&
                                az_stage_is_in_the_way(actor.stage, actor.id));
    az_stage_set_blocks(actor.stage, actor.id, actor.self->on ? 0 : closed);
}

static void start(AzActor actor)
{
    actor.memory[BLOCKS] = actor.self->blocks;
    advance(actor, 0);
}

static void update(AzActor actor)
{
    advance(actor, 1);
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    const AzFace *faces = stage->level->world.faces.items;
    AzColor color = az_color_or(self->look.color, AZ_BRONZE);
    az_condition_draw(stage, self, memory + OPEN, gui);
    // An open door leaves its track on the floor.
    for (int i = self->face; i != AZ_NONE; i = faces[i].next_piece) {
        az_gui_face(gui, &faces[i],
                    self->on ? (AzNib){HALF_THICKNESS / 3, AZ_INK, AZ_LINE_DASHED}
                             : (AzNib){HALF_THICKNESS, color, AZ_LINE_EDGED});
    }
}

const AzObjectType az_door_type = {
    .name = "Door",
    .radius = 0.15,
    .shape = AZ_SHAPE_SEGMENT,
    .script =
        {
            .params = {{"open", OPEN, AZ_PARAM_CONDITION}},
            .starts_late = true,
            .start = start,
            .update = update,
            .gui = draw,
        },
};
