// A Key is a half-arrow, so it has a direction and a hand. Nothing ever turns it but the journey.
#include "objects/types/key.h"

#include "objects/optics.h"
#include "objects/registry.h"
#include "objects/types/cord.h"

enum {
    HAND,
    TAG,
    FIXED,
    BEAM,
    CORD,
    SHADE
};

/// Its texture has a cell for each tag.
#define SHEET_SIDE 2

AzKeyTraits az_key_traits(const AzObject *key)
{
    const double *memory = az_object_memory(key);
    return (AzKeyTraits){(int)memory[TAG], memory[FIXED] != 0, memory[BEAM] != 0, memory[CORD],
                         memory[SHADE]};
}

void az_apply_hand(AzObject *object, double *hand)
{
    if (*hand < 0) {
        object->pose.frame.v2 = az_scale(object->pose.frame.v2, -1);
        *hand = 1;
    }
}

static void start(AzActor actor)
{
    az_apply_hand(actor.self, &actor.memory[HAND]);
    az_stage_set_cell(actor.stage, actor.id, (int)actor.memory[TAG], SHEET_SIDE);
    if (actor.memory[CORD] > 0) {
        az_cord_start(actor.stage, actor.id);
    }
}

static void follow(AzActor actor)
{
    actor.self->on = actor.self->grip.carrier != AZ_NONE;
    if (actor.self->on && actor.memory[CORD] > 0) {
        az_cord_follow(actor.stage, actor.id);
    }
}

static void draw(const AzStage *stage, const AzObject *self, const double *memory, AzGui *gui)
{
    AzColor color = az_tag_color((int)memory[TAG]);
    if (memory[SHADE] > 0) {
        AZ_PUSH(gui->dots, (AzDot){self->pose, memory[SHADE], az_color_faded(AZ_INK, 0.45), true});
    }
    if (memory[FIXED] != 0) {
        AZ_PUSH(gui->dots, (AzDot){self->pose, 0.8 * self->radius, AZ_STONE, true});
    }
    if (memory[BEAM] != 0) {
        const AzTrail *beam = az_optics_shine(stage, self->pose, (AzVec2){AZ_BEAM_LENGTH, 0});
        az_gui_trail(gui, beam, (AzNib){0.045, color, AZ_LINE_BEAM}, 0);
    }
    if (memory[CORD] > 0) {
        az_cord_draw(stage, (int)(self - stage->state.objects.items), gui);
    }
}

const AzObjectType az_key_type = {
    .name = "Key",
    .radius = 0.42,
    .most = 32,
    .shape = AZ_SHAPE_POINT,
    .body = AZ_BODY_PASS,
    .picture = "sprites/keys",
    .tone = {0x2B, 0x6C, 0xE0, 0xFF},
    .script =
        {
            .params = {{"hand", HAND, AZ_PARAM_HAND, 1},
                       {"tag", TAG, AZ_PARAM_TAG},
                       {"fixed", FIXED, AZ_PARAM_FLAG},
                       {"beam", BEAM, AZ_PARAM_FLAG},
                       {"cord", CORD, AZ_PARAM_NUMBER, 0, 0, 200},
                       {"shade", SHADE, AZ_PARAM_NUMBER, 0, 0, 5}},
            .start = start,
            .follow = follow,
            .gui = draw,
        },
};
