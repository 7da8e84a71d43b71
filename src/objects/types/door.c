// A Door is a wall that is away while its condition is true. It never closes on a body.
#include "objects/condition.h"
#include "objects/motion.h"
#include "objects/registry.h"

#define HALF_THICKNESS 0.085

/// A door that can be seen through is wider by this on each side, to frame its glass.
#define FRAME_WIDTH 0.045

#define SLIDE_SECONDS 0.3

/// How much of each leaf still shows when it is open.
#define STUB_LENGTH 0.1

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

// Two leaves, which slide apart along a track.
static void draw(AzConstActor actor, AzGui *gui)
{
    const Door *door = actor.data;
    const AzObject *self = actor.self;
    AzNib track = {HALF_THICKNESS / 2, az_color_faded(AZ_BRONZE, 0.8), AZ_LINE_DASHED};
    AzNib leaf = {HALF_THICKNESS, az_color_or(self->look.color, AZ_BRONZE), AZ_LINE_EDGED};
    if (!(door->blocks & AZ_BLOCKS_SIGHT)) {
        leaf.half_width += FRAME_WIDTH;
    }
    double slid = az_ease_out(
        az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_CHANGED, SLIDE_SECONDS).share);
    double shut = self->on ? 1 - slid : slid;
    az_when_draw(actor.stage, self, &door->open, gui);
    for (AzFaceId id = self->face; id != AZ_NONE; id = az_world_face(actor.world, id)->next_piece) {
        const AzFace *face = az_world_face(actor.world, id);
        if (shut == 1) {
            az_gui_face(gui, face, leaf);
            continue;
        }
        bool whole = id == self->face && face->next_piece == AZ_NONE;
        double stub = whole ? az_min(STUB_LENGTH / (2 * face->segment.half), 0.15) : 0;
        double share = az_max(stub, shut / 2);
        az_gui_face(gui, face, track);
        az_gui_face_part(gui, actor.world, face, (AzRange){0, share}, leaf);
        az_gui_face_part(gui, actor.world, face, (AzRange){1 - share, 1}, leaf);
    }
}

const AzObjectType az_door_type = {
    .name = "Door",
    .about = "A wall that is away while its condition is true.",
    .radius = 0.15,
    .shape = AZ_SHAPE_SEGMENT,
    .legend = "door",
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
