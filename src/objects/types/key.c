// A Key is a half-arrow, so it has a direction and a hand. Nothing ever turns it but the journey.
// It may also be a lamp, a mirror, a shade, or the end of a cord.
#include "objects/types/key.h"

#include "objects/optics.h"
#include "objects/types/cord.h"

/// Its texture has a cell for each tag.
#define SHEET_SIDE 2

static const AzSound TAKEN = {{{3, 0, 0.06, 0.2}, {4.5, 0.05, 0.12, 0.18}}};
static const AzSound PUT_DOWN = {{{3, 0, 0.05, 0.18}, {2, 0.05, 0.1, 0.22}}};

static void start(AzActor actor)
{
    AzKey *key = actor.data;
    az_apply_hand(actor.self, &key->hand);
    az_stage_set_cell(actor.stage, actor.id, key->tag, SHEET_SIDE);
    az_cord_start(actor.stage, actor.id);
    if (key->mirror && key->fixed && actor.self->grip.carrier == AZ_NONE) {
        actor.self->shape = AZ_SHAPE_CIRCLE;
        actor.self->body = AZ_BODY_STOP;
    }
}

static void follow(AzActor actor)
{
    actor.self->on = actor.self->grip.carrier != AZ_NONE;
    if (actor.self->on) {
        az_cord_follow(actor.stage, actor.id, actor.self->moved);
    }
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const AzKey *key = actor.data;
    const AzObject *self = actor.self;
    if (key->shade > 0) {
        AZ_PUSH(gui->dots,
                (AzDot){self->pose, key->shade, az_color_faded(AZ_INK, 0.45), .under = true});
    }
    if (key->fixed) {
        AZ_PUSH(gui->dots, (AzDot){self->pose, 0.8 * self->radius, AZ_STONE, .under = true});
    }
    if (key->beam) {
        const AzTrail *beam = az_optics_cast_beam(actor.stage, self->pose, AZ_BEAM_LENGTH);
        az_gui_trail(gui, beam, (AzNib){0.045, az_tag_color(key->tag), AZ_LINE_BEAM}, 0);
    }
    az_cord_draw(actor.stage, actor.id, gui);
}

static double shade_of(const AzObject *object)
{
    return az_key(object)->shade;
}

static double mirror_of(const AzObject *object)
{
    return az_key(object)->mirror ? object->radius : 0;
}

static const char *choose_picture(const AzObject *object)
{
    const AzKey *key = az_key(object);
    if (key->beam) {
        return "sprites/lamps";
    }
    if (key->mirror) {
        return "sprites/mirrors";
    }
    if (key->shade > 0) {
        return "sprites/shades";
    }
    return key->cord > 0 ? "sprites/spools" : "sprites/keys";
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const AzKey *key = az_key(&level->objects.items[id]);
    if (key->beam) {
        az_legend_add(legend, "lamp");
    }
    if (key->mirror) {
        az_legend_add(legend, "mirror");
    }
    if (key->cord > 0) {
        az_legend_add(legend, "cord");
    }
    if (key->shade > 0) {
        az_legend_add(legend, "shade");
    }
}

const AzObjectType az_key_type = {
    .name = "Key",
    .about = "A half-arrow that the player can carry.",
    .radius = 0.42,
    .most = 32,
    .shape = AZ_SHAPE_POINT,
    .body = AZ_BODY_PASS,
    .choose_picture = choose_picture,
    .tone = {0x2B, 0x6C, 0xE0, 0xFF},
    .layer = AZ_LAYER_LOOSE,
    .portable = true,
    .on_sound = &TAKEN,
    .off_sound = &PUT_DOWN,
    .add_legend = add_legend,
    .opaque_radius = shade_of,
    .mirror_radius = mirror_of,
    .script =
        {
            AZ_DATA(AzKey),
            .params =
                {
                    {"hand", AZ_FIELD(HAND, AzKey, hand), .fallback = 1,
                     .about = "With 1 the barb is on its left, and with -1 on its right."},
                    {"tag", AZ_FIELD(TAG, AzKey, tag),
                     .about = "The sockets and sensors that it suits."},
                    {"fixed", AZ_FIELD(FLAG, AzKey, fixed), .about = "It cannot be taken."},
                    {"beam", AZ_FIELD(FLAG, AzKey, beam), .about = "It is a lamp."},
                    {"mirror", AZ_FIELD(FLAG, AzKey, mirror),
                     .about = "It is a mirror that lies along its angle, and turns beams."},
                    {"cord", AZ_FIELD(NUMBER, AzKey, cord), .high = 200, .step = 0.5,
                     .about = "The length of a cord from where it starts."},
                    {"shade", AZ_FIELD(NUMBER, AzKey, shade), .high = 5,
                     .about = "The radius of a disc that stops beams and views."},
                },
            .start = start,
            .follow = follow,
            .draw = draw,
        },
};
