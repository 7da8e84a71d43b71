// An Eye is on while it sees enough: of the player, or as a sensor of a beam.
#include "objects/motion.h"
#include "objects/optics.h"
#include "objects/parts.h"
#include "objects/registry.h"
#include "objects/types/key.h"

/// In the order of their names.
enum {
    SEES_PLAYER,
    SEES_BEAM
};
static const char *const SIGHTS[] = {"player", "beam", NULL};

typedef struct Eye {
    int sees, views, tag;
    double degrees, range;
    AzSlice slits;
    bool is_hostile; ///< The player wants it off: it is a sentry, or as a sensor an alarm.
    double seen;     ///< How many views it has, or how many degrees it fills.
} Eye;

/// Its texture has three rows of three: shut and open, the same for a sentry, then each sensor.
enum {
    SHEET_SIDE = 3,
    SENTRY_CELL = 2,
    SENSOR_CELL = 4
};

/// A map may ask for just the degrees that a place gives, which rounding must not then deny.
#define DEGREES_SLACK 1e-6

#define HATCH_DEGREES 10
#define LONGEST_RINGED_RANGE 3

/// Dark enough to show on amber floor.
#define GAZE ((AzColor){0x6B, 0x3A, 0x12, 0xFF})

// A sentry is an eye that some condition wants to be off.
static bool is_sentry(const AzLevel *level, AzObjectId id)
{
    AZ_EACH (const AzTerm, term, level->terms) {
        if (term->object == id && term->negated) {
            return true;
        }
    }
    return false;
}

// An alarm is a sensor that is only ever wanted off.
static bool is_alarm(const AzLevel *level, AzObjectId id)
{
    AZ_EACH (const AzTerm, term, level->terms) {
        if (term->object == id && !term->negated) {
            return false;
        }
    }
    return is_sentry(level, id) && !az_ints_contain(&level->link_controllers, id);
}

static bool looks_towards(const AzLevel *level, const Eye *eye, AzVec2 direction)
{
    for (int i = 0; i < eye->slits.count; i++) {
        const AzSlit *slit = &level->slits.items[eye->slits.first + i];
        if (az_dot2(direction, az_bearing(slit->bearing)) >= az_bearing(slit->half_angle).x) {
            return true;
        }
    }
    return eye->slits.count == 0;
}

static int count_beams(AzActor actor)
{
    const Eye *eye = actor.data;
    const AzStage *stage = actor.stage;
    const AzObjectSet *keys = az_stage_objects_of(stage, &az_key_type);
    int count = 0;
    AZ_EACH (const AzObjectId, id, *keys) {
        const AzObject *lamp = az_stage_object(stage, *id);
        if (!az_key(lamp)->beam || az_key(lamp)->tag != eye->tag) {
            continue;
        }
        const AzTrail *beam = az_optics_beam(stage, *id, AZ_BEAM_LENGTH);
        const AzEntries *entries =
            az_optics_entries(stage, beam, &actor.self->pose, actor.self->radius);
        AZ_EACH (const AzEntry, entry, *entries) {
            if (looks_towards(stage->level, eye, entry->source)) {
                count++;
            }
        }
    }
    return count;
}

static int count_views(AzActor actor)
{
    const Eye *eye = actor.data;
    const AzSightLines *lines = az_optics_sight_lines(actor.stage, actor.id, eye->range);
    int count = 0;
    AZ_EACH (const AzSightLine, line, *lines) {
        if (looks_towards(actor.stage->level, eye, line->from_object)) {
            count++;
        }
    }
    return count;
}

static void update(AzActor actor)
{
    Eye *eye = actor.data;
    if (eye->sees == SEES_BEAM) {
        eye->seen = count_beams(actor);
        actor.self->on = eye->seen >= eye->views;
        az_stage_set_cell(actor.stage, actor.id, SENSOR_CELL + eye->tag, SHEET_SIDE);
        return;
    }
    if (eye->degrees > 0) {
        eye->seen = az_optics_degrees(actor.stage, actor.id, eye->range);
        actor.self->on = eye->seen >= eye->degrees - DEGREES_SLACK;
    } else {
        eye->seen = count_views(actor);
        actor.self->on = eye->seen >= eye->views;
    }
    int shut = eye->is_hostile ? SENTRY_CELL : 0;
    az_stage_set_cell(actor.stage, actor.id, actor.self->on ? shut + 1 : shut, SHEET_SIDE);
}

static void start(AzActor actor)
{
    Eye *eye = actor.data;
    const AzLevel *level = actor.stage->level;
    eye->is_hostile =
        eye->sees == SEES_BEAM ? is_alarm(level, actor.id) : is_sentry(level, actor.id);
    if (eye->sees == SEES_BEAM) {
        actor.self->body = AZ_BODY_PASS;
    }
    update(actor);
}

static double progress(const void *data)
{
    const Eye *eye = data;
    return eye->seen / (eye->sees == SEES_PLAYER && eye->degrees > 0 ? eye->degrees : eye->views);
}

static AzColor color_of(const Eye *eye)
{
    return eye->is_hostile ? az_tag_color(AZ_TAG_RED) : GAZE;
}

// Each slit's gaze is hatched with rays.
static void draw_slits(AzConstActor actor, AzGui *gui)
{
    const Eye *eye = actor.data;
    double length = eye->sees == SEES_BEAM ? 3 * actor.self->radius : eye->range;
    for (int i = 0; i < eye->slits.count; i++) {
        const AzSlit *slit = &actor.stage->level->slits.items[eye->slits.first + i];
        int gaps = 2 * (int)az_min(ceil(slit->half_angle / HATCH_DEGREES), 2);
        for (int ray = 0; ray <= gaps; ray++) {
            AzVec2 direction =
                az_bearing(slit->bearing + slit->half_angle * (2.0 * ray / gaps - 1));
            bool side = ray == 0 || ray == gaps;
            AzNib nib = {0.012, az_color_faded(color_of(eye), side ? 0.7 : 0.5),
                         side ? AZ_LINE_SOLID : AZ_LINE_DASHED};
            az_gui_trail(
                gui, az_optics_shine(actor.stage, actor.self->pose, az_scale2(direction, length)),
                nib, 0);
        }
    }
}

// A sensor's short rays can be hidden by a block that it rides, so each slit has a pointer too.
static void draw_slit_pointers(AzConstActor actor, AzGui *gui)
{
    const Eye *eye = actor.data;
    AzPose centre = az_gui_pose(gui, actor.stage, actor.self);
    for (int i = 0; i < eye->slits.count; i++) {
        AzPose pose =
            az_pose_turned(centre, actor.stage->level->slits.items[eye->slits.first + i].bearing);
        az_gui_part(
            gui, AZ_PART_POINTER,
            (AzDot){.pose = az_pose_beside(actor.world, pose, (AzVec2){actor.self->radius, 0}),
                    .radius = 0.75 * actor.self->radius,
                    .color = AZ_CREAM,
                    .on_top = true});
    }
}

static void draw_gazes(AzConstActor actor, AzGui *gui)
{
    const Eye *eye = actor.data;
    const AzSightLines *lines = az_optics_sight_lines(actor.stage, actor.id, eye->range);
    AZ_EACH (const AzSightLine, line, *lines) {
        if (looks_towards(actor.stage->level, eye, line->from_object)) {
            AZ_PUSH(gui->gazes, (AzGaze){.offset = line->from_player, .wanted = !eye->is_hostile});
        }
    }
    if (eye->slits.count == 0 && eye->range <= LONGEST_RINGED_RANGE) {
        az_gui_arc(gui, actor.world, actor.self->pose, eye->range, (AzRange){0, 360},
                   (AzNib){0.012, color_of(eye), AZ_LINE_DASHED});
    }
}

static void draw_gauge(AzConstActor actor, AzGui *gui)
{
    const Eye *eye = actor.data;
    double share = az_min(1, eye->seen / eye->degrees);
    double radius = actor.self->radius + 0.1;
    gui->gauge = az_max(gui->gauge, share);
    az_gui_arc(gui, actor.world, actor.self->pose, radius, (AzRange){0, 360},
               (AzNib){0.02, AZ_INK, AZ_LINE_SOLID});
    az_gui_arc(gui, actor.world, actor.self->pose, radius, (AzRange){90 - 360 * share, 90},
               (AzNib){0.05, AZ_GOLD, AZ_LINE_EDGED});
}

// A sensor fills with gold, and an alarm flares red.
static void draw_lit(AzConstActor actor, AzColor color, AzGui *gui)
{
    const Eye *eye = actor.data;
    AzDot dot = {.pose = az_gui_pose(gui, actor.stage, actor.self),
                 .radius = 1.15 * actor.self->radius,
                 .color = color,
                 .under = true};
    if (eye->is_hostile) {
        dot.radius = actor.self->radius * (1.9 + 0.1 * sin(9 * az_gui_clock(gui, actor.stage)));
        az_gui_part(gui, AZ_PART_RAYS, dot);
    } else {
        AZ_PUSH(gui->dots, dot);
    }
}

static void draw(AzConstActor actor, AzGui *gui)
{
    const Eye *eye = actor.data;
    const AzObject *self = actor.self;
    bool sensor = eye->sees == SEES_BEAM;
    AzColor glow = eye->is_hostile ? az_tag_color(AZ_TAG_RED) : AZ_GOLD;
    az_gui_answer_change(gui, actor, glow);
    if (sensor && self->on) {
        draw_lit(actor, glow, gui);
    }
    draw_slits(actor, gui);
    if (sensor) {
        draw_slit_pointers(actor, gui);
    } else {
        draw_gazes(actor, gui);
    }
    if (!sensor && eye->degrees > 0) {
        draw_gauge(actor, gui);
    } else if (eye->views > 1) {
        az_gui_count(gui, actor.world, self->pose, self->radius, (int)eye->seen, eye->views);
    }
}

static const char *choose_piece_name(const AzObject *object)
{
    const Eye *eye = az_object_data(object);
    return eye->sees == SEES_BEAM ? "target" : NULL;
}

static void add_legend(AzLegend *legend, const AzLevel *level, AzObjectId id)
{
    const Eye *eye = az_object_data(&level->objects.items[id]);
    if (eye->sees == SEES_PLAYER && is_sentry(level, id)) {
        az_legend_add(legend, "sentry");
    } else if (eye->sees == SEES_PLAYER) {
        az_legend_add(legend, eye->degrees > 0 ? "size" : "eye");
    } else if (is_alarm(level, id)) {
        az_legend_add(legend, "alarm");
    }
    if (eye->sees == SEES_BEAM && eye->slits.count > 0) {
        az_legend_add(legend, "slits");
    }
}

static const char *choose_picture(const AzLevel *level, AzObjectId id)
{
    const Eye *eye = az_object_data(&level->objects.items[id]);
    return eye->sees == SEES_BEAM && is_alarm(level, id) ? "sprites/alarms" : NULL;
}

static AzColor choose_tone(const AzObject *object)
{
    const Eye *eye = az_object_data(object);
    if (eye->is_hostile) {
        return az_tag_color(AZ_TAG_RED);
    }
    return object->on ? AZ_GOLD : AZ_INK;
}

const AzObjectType az_eye_type = {
    .name = "Eye",
    .about = "On while it sees enough of the player, or of a beam.",
    .radius = 0.3,
    .most = 64,
    .body = AZ_BODY_STOP,
    .picture = "sprites/eyes",
    .choose_picture = choose_picture,
    .choose_tone = choose_tone,
    .watches = true,
    .add_legend = add_legend,
    .choose_piece_name = choose_piece_name,
    .script =
        {
            AZ_DATA(Eye),
            .params =
                {
                    {"sees", AZ_FIELD(CHOICE, Eye, sees), .choices = SIGHTS,
                     .about = "With \"beam\" it is a sensor."},
                    {"views", AZ_FIELD(INTEGER, Eye, views), .fallback = 1, .low = 1, .high = 100,
                     .about = "How many it needs."},
                    {"degrees", AZ_FIELD(NUMBER, Eye, degrees), .high = 360, .step = 5,
                     .about = "In place of views: how much of the player's view it must fill."},
                    {"range", AZ_FIELD(NUMBER, Eye, range), .fallback = 6, .low = 0.01, .high = 50,
                     .step = 0.5, .about = "The longest view."},
                    {"slits", AZ_FIELD(SLITS, Eye, slits),
                     .about = "The directions that it looks in, each as [bearing, half-angle]."},
                    {"tag", AZ_FIELD(TAG, Eye, tag), .about = "The beams that a sensor counts."},
                },
            .start = start,
            .update = update,
            .draw = draw,
            .hash_position = az_hash_nothing,
            .progress = progress,
        },
};
