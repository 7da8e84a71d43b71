// The Player walks as the input says, and uses the nearest thing in reach.
#include "objects/types/player.h"

#include "objects/motion.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "objects/types/cord.h"
#include "objects/types/hands.h"
#include "objects/types/key.h"
#include "objects/types/past.h"

#define BURST_SECONDS 0.35
#define BURST_RADIUS 0.45

typedef struct Player {
    AzOffer offer; ///< Kept only for the prompt.
} Player;

// The script can drive an object of any type.
static void start(AzActor actor)
{
    AzObject *self = actor.self;
    self->material.driven = true;
    if (self->material.mass == 0 && self->shape != AZ_SHAPE_SEGMENT) {
        self->material.mass = 1;
    }
    if (self->body == AZ_BODY_NONE) {
        self->body = AZ_BODY_SLIDE;
    }
}

// Echoes make the same moves, so the cords of the keys that they carry count too.
static void restrain_by_cords(AzActor actor)
{
    for (AzObjectId id = actor.id; id != AZ_NONE; id = az_stage_object(actor.stage, id)->coupled) {
        AZ_EACH (const AzObjectId, load, actor.stage->loads) {
            if (az_stage_object(actor.stage, *load)->grip.carrier == id) {
                az_cord_restrain(actor.stage, *load, actor.id);
            }
        }
    }
}

static void update(AzActor actor)
{
    Player *player = actor.data;
    AzInput input = az_past_input(actor.stage, actor.id);
    actor.self->velocity = az_scale2(input.move, AZ_WALKING_SPEED);
    AzReach reach = az_hands_reach(actor);
    player->offer = reach.offer;
    if (input.press & AZ_PRESS_USE) {
        az_hands_act(actor, &reach);
        if (reach.offer != AZ_OFFER_NOTHING) {
            az_stage_mark_act(actor.stage, actor.id, actor.stage->state.tick);
        }
    }
    restrain_by_cords(actor);
}

static void draw_burst(AzConstActor actor, AzGui *gui)
{
    AzPlaying burst = az_gui_effect(gui, actor.stage, actor.id, AZ_EFFECT_REFUSED, BURST_SECONDS);
    az_gui_part(gui, AZ_PART_BURST,
                (AzDot){.pose = actor.self->pose,
                        .radius = actor.self->radius + BURST_RADIUS * az_ease_out(burst.share)});
    az_gui_answer_refusal(gui, actor);
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Player *player = actor.data;
    if (actor.id != az_past_earlier_self(actor.stage) && player->offer != AZ_OFFER_NOTHING) {
        gui->offer = player->offer;
    }
    if (actor.id == az_past_earlier_self(actor.stage)) {
        az_gui_badge_arc(gui, actor.world, az_gui_pose(gui, actor.stage, actor.self),
                         actor.self->radius, 45,
                         &(AzBadge){.part = AZ_PART_CLOCK, .color = {0xC8, 0x96, 0xF7, 0xFF}}, 1);
    }
    if (actor.id == actor.stage->level->player && actor.stage->state.lost) {
        gui->offer = AZ_OFFER_NOTHING;
        draw_burst(actor, gui);
    }
    // Footprints show the way that a key has come. A cord does that already.
    if (actor.id == actor.stage->level->player && actor.self->load != AZ_NONE) {
        gui->leaves_footprints = az_key(az_stage_object(actor.stage, actor.self->load))->cord == 0;
    }
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const AzObject *player = &level->objects.items[id];
    for (int i = 0; i < player->script_count; i++) {
        if (az_script(player->scripts[i]) == &az_attractor_type.script) {
            az_legend_add(legend, "own_magnet");
        }
    }
}

const AzObjectType az_player_type = {
    .name = "Player",
    .about = "Walks, and uses the nearest thing in reach.",
    .radius = 0.15,
    .fits_mesh = true,
    .body = AZ_BODY_SLIDE,
    .material = {.mass = 1, .restitution = 1, .driven = true},
    .picture = "sprites/player",
    .add_legend = add_legend,
    .script =
        {
            .name = "NikolaiScript", // The thesis named its player Nikolai.
            .about = "Walks and uses as the Player does.",
            AZ_DATA(Player),
            .start = start,
            .update = update,
            .draw = draw,
            .hash_position = az_hash_nothing,
        },
};
