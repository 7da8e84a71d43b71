// A Key is a half-arrow, so it has a direction and a hand. Nothing ever turns it but the journey.
// It may also be a lamp, a mirror, a shade, or the end of a cord.
#include "objects/types/key.h"

#include "objects/motion.h"
#include "objects/optics.h"
#include "objects/parts.h"
#include "objects/types/cord.h"
#include "objects/types/cord_look.h"
#include "objects/types/handedness.h"

/// Its texture has a cell for each tag.
#define SHEET_SIDE 2

#define BEAM_HALF_WIDTH 0.1

/// Of the glyphs along a beam, in units a second.
#define GLYPH_SPEED 0.9

static const AzSound TAKEN = {{{3, 0, 0.06, 0.2}, {4.5, 0.05, 0.12, 0.18}}};
static const AzSound PUT_DOWN = {{{3, 0, 0.05, 0.18}, {2, 0.05, 0.1, 0.22}}};

static void start(AzActor actor)
{
    AzKey *key = actor.data;
    az_apply_hand(actor.self, &key->hand);
    // A socket looks for it before the first tick, and must find it with that hand.
    az_index_update(&actor.stage->physics.index, &actor.stage->level->world,
                    &actor.stage->state.objects, actor.id);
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
    AzPose pose = az_gui_pose(gui, actor.stage, self);
    if (key->shade > 0) {
        AZ_PUSH(gui->dots, (AzDot){pose, key->shade, az_color_faded(AZ_INK, 0.45), .under = true});
    }
    if (key->fixed) {
        az_gui_part(gui, AZ_PART_MOUNT,
                    (AzDot){.pose = pose, .radius = 1.05 * self->radius, .under = true});
    }
    if (key->beam) {
        az_gui_trail(gui, az_optics_cast_beam(actor.stage, self->pose, AZ_BEAM_LENGTH),
                     (AzNib){BEAM_HALF_WIDTH, az_tag_color(key->tag),
                             (AzLineStyle)(AZ_LINE_TAGGED_BEAM + key->tag)},
                     -GLYPH_SPEED * az_gui_clock(gui, actor.stage));
    }
    az_gui_answer_change(gui, actor, (AzColor){0});
    az_gui_answer_jump(gui, actor);
    az_gui_answer_refusal(gui, actor);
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

static const char *choose_picture(const AzLevel *level, AzObjectId id)
{
    const AzKey *key = az_key(&level->objects.items[id]);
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

static AzColor choose_tone(const AzObject *object)
{
    return az_tag_color(az_key(object)->tag);
}

static const char *choose_piece_name(const AzObject *object)
{
    const AzKey *key = az_key(object);
    if (key->beam || key->mirror) {
        return key->beam ? "lamp" : "mirror";
    }
    if (key->shade > 0) {
        return "shade";
    }
    return key->cord > 0 ? "spool" : NULL;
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
        if (level->link_controls.count > 0) {
            az_legend_add(legend, "held_seam");
        }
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
    .choose_tone = choose_tone,
    .layer = AZ_LAYER_LOOSE,
    .portable = true,
    .on_sound = &TAKEN,
    .off_sound = &PUT_DOWN,
    .add_legend = add_legend,
    .choose_piece_name = choose_piece_name,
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
