// An Echo makes the player's every move in its own frame. A wall that stops either stops both.
#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "objects/types/handedness.h"
#include "objects/types/load.h"

/// The ring of a heading has this share of its picture's radius.
#define HEADING_RING 0.6

#define HEADING_COLOR ((AzColor){0xC8, 0x96, 0xF7, 0xFF})

typedef struct Echo {
    int hand;
    AzObjectId carries;
} Echo;

static void start(AzActor actor)
{
    Echo *echo = actor.data;
    az_apply_hand(actor.self, &echo->hand);
    actor.self->material = (AzMaterial){.mass = 1};
    actor.self->body = AZ_BODY_PASS;
    actor.self->velocity = (AzVec2){0, 0};
    if (actor.stage->level->player != AZ_NONE) {
        AzObject *player = az_stage_object(actor.stage, actor.stage->level->player);
        actor.self->coupled = player->coupled;
        player->coupled = actor.id;
    }
    if (echo->carries != AZ_NONE && az_can_be_load(az_stage_object(actor.stage, echo->carries))) {
        az_take_load(actor, echo->carries, AZ_NO_TURN);
    }
}

static void draw_heading(AzConstActor actor, const AzObject *object, double radius, AzColor color,
                         AzGui *gui)
{
    az_gui_part(gui, AZ_PART_HEADING,
                (AzDot){.pose = az_gui_pose(gui, actor.stage, object),
                        .radius = (radius + 0.1) / HEADING_RING,
                        .color = color});
}

// It and the player each wear a half-arrow that points to their own "up", with the barb on their
// own right. So the one can be read against the other, even under a load.
static void draw(AzConstActor actor, AzGui *gui)
{
    const Echo *echo = actor.data;
    double radius = actor.self->radius;
    if (echo->carries != AZ_NONE) {
        radius = az_max(radius, az_stage_object(actor.stage, echo->carries)->radius - 0.05);
    }
    draw_heading(actor, actor.self, radius, HEADING_COLOR, gui);
    AzObjectId id = actor.stage->level->player;
    const AzObject *player = id != AZ_NONE ? az_stage_object(actor.stage, id) : NULL;
    if (player && player->coupled == actor.id) {
        draw_heading(actor, player, player->radius, AZ_CREAM, gui);
    }
}

const AzObjectType az_echo_type = {
    .name = "Echo",
    .about = "Makes each of the player's moves in its own frame.",
    .radius = 0.15,
    .most = 8,
    .body = AZ_BODY_PASS,
    .material = {.mass = 1},
    .picture = "sprites/echo",
    .tone = {0x8E, 0x44, 0xD0, 0xFF},
    .legend = "echo",
    .script =
        {
            AZ_DATA(Echo),
            .params =
                {
                    {"hand", AZ_FIELD(HAND, Echo, hand), .fallback = 1,
                     .about = "With -1 it is mirrored."},
                    {"carries", AZ_FIELD(OBJECT, Echo, carries),
                     .about = "An object with no mass, which goes with it."},
                },
            .start = start,
            .draw = draw,
        },
};
