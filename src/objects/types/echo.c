// An Echo makes the player's every move in its own frame. A wall that stops either stops both,
// which the physical step sees to.
#include "objects/registry.h"
#include "objects/types/key.h"

enum {
    HAND,
    CARRIES
};

static void start(AzActor actor)
{
    az_apply_hand(actor.self, &actor.memory[HAND]);
    actor.self->material = (AzMaterial){.mass = 1};
    actor.self->body = AZ_BODY_PASS;
    actor.self->velocity = (AzVec2){0, 0};
    if (actor.stage->level->player != AZ_NONE) {
        AzObject *player = az_stage_object(actor.stage, actor.stage->level->player);
        actor.self->echo = player->echo;
        player->echo = actor.id;
    }
    int id = (int)actor.memory[CARRIES];
    AzObject *load = id != AZ_NONE ? az_stage_object(actor.stage, id) : NULL;
    if (load && load->material.mass == 0 && load->shape != AZ_SHAPE_SEGMENT) {
        load->body = AZ_BODY_PASS;
        az_stage_set_grip(actor.stage, id, (AzGrip){actor.id, AZ_NO_TURN, 1});
    }
}

// What it carries may hide it, so a halo with one barb shows its place and its hand.
static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    if (memory[CARRIES] != AZ_NONE) {
        double radius = az_stage_object(stage, (int)memory[CARRIES])->radius;
        AZ_PUSH(gui->dots,
                (AzDot){self->pose, radius + 0.09, az_color_faded(AZ_VIOLET, 0.8), true});
        AzNib nib = {0.035, AZ_VIOLET, AZ_LINE_SOLID};
        AzPose tip = self->pose;
        az_gui_walk(gui, &stage->level->world, tip, (AzVec2){radius + 0.36, 0}, AZ_BLOCKS_SIGHT,
                    nib);
        az_walk_by(&stage->level->world, &tip, (AzVec2){radius + 0.34, 0}, AZ_BLOCKS_SIGHT);
        az_gui_walk(gui, &stage->level->world, tip, (AzVec2){-0.2, 0.17}, AZ_BLOCKS_SIGHT, nib);
    }
}

const AzObjectType az_echo_type = {
    .name = "Echo",
    .radius = 0.15,
    .most = 8,
    .body = AZ_BODY_PASS,
    .material = {.mass = 1},
    .picture = "sprites/echo",
    .tone = {0x8E, 0x44, 0xD0, 0xFF},
    .script =
        {
            .params = {{"hand", HAND, AZ_PARAM_HAND, 1}, {"carries", CARRIES, AZ_PARAM_OBJECT}},
            .start = start,
            .gui = draw,
        },
};
