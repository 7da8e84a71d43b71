// An Echo makes the player's every move in its own frame. A wall that stops either stops both.
#include "objects/registry.h"
#include "objects/types/key.h"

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
    AzObject *load = echo->carries != AZ_NONE ? az_stage_object(actor.stage, echo->carries) : NULL;
    if (load && load->material.mass == 0 && load->shape != AZ_SHAPE_SEGMENT) {
        load->body = AZ_BODY_PASS;
        az_stage_set_grip(actor.stage, echo->carries,
                          (AzGrip){.carrier = actor.id, .turn = AZ_NO_TURN, .size = 1});
    }
}

// What it carries may hide it, so a halo with one barb shows its place and its hand.
static void draw(AzConstActor actor, AzGui *gui)
{
    const Echo *echo = actor.data;
    if (echo->carries == AZ_NONE) {
        return;
    }
    double radius = az_stage_object(actor.stage, echo->carries)->radius;
    AzPose tip = actor.self->pose;
    AZ_PUSH(gui->dots, (AzDot){tip, radius + 0.09, az_color_faded(AZ_VIOLET, 0.8), .under = true});
    AzNib nib = {0.035, AZ_VIOLET, AZ_LINE_SOLID};
    az_gui_walk(gui, actor.world, tip, (AzVec2){radius + 0.36, 0}, AZ_BLOCKS_SIGHT, nib);
    az_walk_by(actor.world, &tip, (AzVec2){radius + 0.34, 0}, AZ_BLOCKS_SIGHT);
    az_gui_walk(gui, actor.world, tip, (AzVec2){-0.2, 0.17}, AZ_BLOCKS_SIGHT, nib);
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
