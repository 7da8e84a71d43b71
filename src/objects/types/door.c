// A Door is a wall that is away while its condition is true. It never closes on a body.
#include "objects/condition.h"
#include "objects/registry.h"

#define HALF_THICKNESS 0.07

typedef struct Door {
    AzWhen open;
    unsigned blocks; ///< While it is closed.
} Door;

/// The wall that moves makes a sound already.
static const AzSound SILENCE = {0};

static void advance(AzActor actor, int ticks)
{
    Door *door = actor.data;
    bool wanted = az_when_advance(actor.stage, &door->open, ticks, false);
    bool stops_bodies = (door->blocks & ~(unsigned)AZ_BLOCKS_SIGHT) != 0;
    actor.self->on =
        wanted || (actor.self->on && stops_bodies && az_stage_is_in_the_way(actor.stage, actor.id));
    az_stage_set_blocks(actor.stage, actor.id, actor.self->on ? 0 : door->blocks);
}

static void start(AzActor actor)
{
    Door *door = actor.data;
    door->blocks = actor.self->blocks;
    advance(actor, 0);
}

static void update(AzActor actor)
{
    advance(actor, 1);
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Door *door = actor.data;
    const AzObject *self = actor.self;
    AzNib track = {HALF_THICKNESS / 3, AZ_INK, AZ_LINE_DASHED};
    AzNib leaf = {HALF_THICKNESS, az_color_or(self->look.color, AZ_BRONZE), AZ_LINE_EDGED};
    az_when_draw(actor.stage, self, &door->open, gui);
    for (AzFaceId id = self->face; id != AZ_NONE; id = az_world_face(actor.world, id)->next_piece) {
        az_gui_face(gui, az_world_face(actor.world, id), self->on ? track : leaf);
    }
}

const AzObjectType az_door_type = {
    .name = "Door",
    .about = "A wall that is away while its condition is true.",
    .radius = 0.15,
    .shape = AZ_SHAPE_SEGMENT,
    .on_sound = &SILENCE,
    .off_sound = &SILENCE,
    .script =
        {
            AZ_DATA(Door),
            .params =
                {
                    {"open", AZ_FIELD(CONDITION, Door, open), .about = "When it is open."},
                },
            .starts_late = true,
            .start = start,
            .update = update,
            .draw = draw,
        },
};
